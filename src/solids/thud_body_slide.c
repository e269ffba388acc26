#include "thud_actor.h"

#if !THUD_KERNEL_BODY_SLIDE

/* From the middle of a pixel, an extra 256th presses on the side and moves nothing. The other
 * axis keeps its velocity, which decides whether a slope holds the body. */
ThudSides thud_body_slide(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                          ThudU8 distance)
{
    ThudFix step;
    ThudFix velocity;
    ThudU8 fraction;
    ThudU8 fresh;

    step = (ThudFix)((ThudS16)distance * 256 + 1);
    if (side & THUD_BACK_SIDES) step = (ThudFix)-step;
    fresh = (ThudU8)(body->state & THUD_FRESH);
    if (side & THUD_X_SIDES) {
        velocity = body->vx;
        fraction = body->fx;
        body->vx = step;
        body->fx = 128;
        side = thud_move_x(body, map);
        body->vx = velocity;
        body->fx = fraction;
    } else {
        velocity = body->vy;
        fraction = body->fy;
        body->vy = step;
        body->fy = 128;
        side = thud_move_y(body, map);
        body->vy = velocity;
        body->fy = fraction;
    }
    body->state = (ThudU8)(body->state | fresh);
    return side;
}

#endif
