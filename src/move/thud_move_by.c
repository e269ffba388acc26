/* Whole-pixel moves of any length, in legs that a velocity can hold. */
#include "thud_mover.h"

#if !THUD_KERNEL_MOVE_BY

#define LEG 127

static ThudFix take_leg(ThudS16 *distance)
{
    ThudS16 leg;

    leg = *distance;
    if (leg > LEG) leg = LEG;
    if (leg < -LEG) leg = -LEG;
    *distance = (ThudS16)(*distance - leg);
    return THUD_FIX_FROM_INT(leg);
}

ThudSides thud_move_by(ThudBody THUD_FAR *body, const ThudMap *map, ThudS16 dx, ThudS16 dy)
{
    ThudFix vx;
    ThudFix vy;
    ThudU8 fx;
    ThudU8 fy;
    ThudU8 fresh;
    ThudSides blocked;

    vx = body->vx;
    vy = body->vy;
    fx = body->fx;
    fy = body->fy;
    fresh = (ThudU8)(body->state & THUD_FRESH);
    body->state = (ThudU8)(body->state ^ fresh);

    body->vy = take_leg(&dy);
    body->vx = take_leg(&dx);
    blocked = 0;
    while (dx && !blocked) {
        blocked = thud_move_x(body, map);
        body->vx = (ThudFix)(blocked ? 0 : take_leg(&dx));
    }
    blocked = (ThudSides)(blocked | thud_move(body, map));
    while (dy && !(blocked & THUD_Y_SIDES)) {
        body->vy = take_leg(&dy);
        blocked = (ThudSides)(blocked | thud_move_y(body, map));
    }

    body->vx = vx;
    body->vy = vy;
    body->fx = fx;
    body->fy = fy;
    body->state = (ThudU8)(body->state | fresh);
    return blocked;
}

#endif
