#include "thud_actor.h"

ThudSides thud_actor_confine(ThudActor THUD_FAR *actor, const ThudRect THUD_FAR *area)
{
    const ThudBox THUD_FAR *box;
    ThudSides crushed;

    box = &actor->body->box;
    if (THUD_CONFINED(box, area)) return 0;
    crushed = thud_actor_move_by(actor, thud_overhang(box->x, box->w, area->x, area->w), 0);
    return (ThudSides)(crushed | thud_actor_move_by(
                                     actor, 0, thud_overhang(box->y, box->h, area->y, area->h)));
}
