#include "thud_actor.h"

ThudSides thud_actor_confine(ThudActor THUD_FAR *actor, const ThudRect THUD_FAR *area)
{
    const ThudBox THUD_FAR *box;
    ThudSides crushed;
    ThudU8 ledges;

    box = &actor->body->box;
    if (THUD_CONFINED(box, area)) return 0;
    ledges = actor->body->ledges; /* it is pushed off them */
    actor->body->ledges = THUD_LEDGES_FALL;
    crushed = thud_actor_move_by(actor, thud_overhang(box->x, box->w, area->x, area->w), 0);
    actor->body->ledges = ledges;
    return (ThudSides)(crushed | thud_actor_move_by(
                                     actor, 0, thud_overhang(box->y, box->h, area->y, area->h)));
}
