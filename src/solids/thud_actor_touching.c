#include "thud_actor.h"

ThudActor THUD_FAR *thud_actor_touching(const ThudActor THUD_FAR *actor, ThudSides side)
{
    return thud_actor_next_touching(actor, side, (ThudActor THUD_FAR *)0);
}
