#include "thud_actor.h"

#if !THUD_KERNEL_ACTOR_MOVE

/* On the map, as a crate mostly is. A shove settles that sooner than a search could. */
#define RESTING(body) (!(body)->vx && (body)->vy > 0 && ((body)->state & THUD_BOTTOM))

static ThudSides move_axis(ThudActor THUD_FAR *actor, ThudSides side, ThudU8 THUD_FAR *fraction)
{
    if (!thud_actor_shove(actor, side, thud_body_stride(actor->body, side))) return 0;
    *fraction = (ThudU8)(side & THUD_BACK_SIDES ? 0 : 255);
    return side;
}

ThudSides thud_actor_move(ThudActor THUD_FAR *actor)
{
    ThudBody THUD_FAR *body;
    ThudSides blocked;

    body = actor->body;
    if (!RESTING(body) && !thud_actor_crowded(actor)) {
        if (!(actor->role & THUD_DRIVEN)) return thud_move(body, actor->solids->map);
        thud_body_fly(body);
        return 0;
    }
    blocked = 0;
    if (body->vx) blocked = move_axis(actor, THUD_X_SIDE(body->vx), &body->fx);
    if (body->vy)
        blocked = (ThudSides)(blocked | move_axis(actor, THUD_Y_SIDE(body->vy), &body->fy));
    return blocked;
}

#endif
