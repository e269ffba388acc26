#include "thud_actor.h"

static ThudSides move_axis(ThudActor THUD_FAR *actor, ThudSides side, ThudS16 by)
{
    ThudU16 left;
    ThudU8 leg;

    left = (ThudU16)(by < 0 ? 0U - (ThudU16)by : (ThudU16)by);
    while (left) {
        leg = (ThudU8)(left > THUD_LONGEST_LEG ? THUD_LONGEST_LEG : left);
        if (thud_actor_shove(actor, side, leg)) return side;
        left = (ThudU16)(left - leg);
    }
    return 0;
}

ThudSides thud_actor_move_by(ThudActor THUD_FAR *actor, ThudS16 dx, ThudS16 dy)
{
    ThudFix vy;
    ThudSides blocked;

    vy = actor->body->vy;
    actor->body->vy = dy; /* its sign decides whether a slope holds the body */
    blocked = move_axis(actor, THUD_X_SIDE(dx), dx);
    actor->body->vy = vy;
    return (ThudSides)(blocked | move_axis(actor, THUD_Y_SIDE(dy), dy));
}
