#include "thud_actor.h"

ThudActor THUD_FAR *thud_actor_next_touching(const ThudActor THUD_FAR *actor, ThudSides side,
                                             const ThudActor THUD_FAR *after)
{
    ThudLook look;

    look.side = side;
    look.gap = 1;
    look.from = after ? after->next : actor->solids->first;
    return thud_actor_ahead(actor, &look);
}

ThudActor THUD_FAR *thud_actor_touching(const ThudActor THUD_FAR *actor, ThudSides side)
{
    return thud_actor_next_touching(actor, side, 0);
}
