/* Moving a body with no regard for the map. */
#include "thud_actor.h"

#if !THUD_KERNEL_BODY_FLY

ThudU8 thud_body_stride(ThudBody THUD_FAR *body, ThudSides side)
{
    ThudU8 THUD_FAR *fraction;
    ThudU16 travel;
    ThudU8 fresh;
    ThudU8 mirror;

    if (side & THUD_X_SIDES) {
        fraction = &body->fx;
        travel = (ThudU16)body->vx;
        fresh = THUD_FRESH_X;
    } else {
        fraction = &body->fy;
        travel = (ThudU16)body->vy;
        fresh = THUD_FRESH_Y;
    }
    mirror = 0;
    if (side & THUD_BACK_SIDES) {
        mirror = 255;
        travel = (ThudU16)(0U - travel);
    }
    if (!(body->state & fresh)) travel = (ThudU16)(travel + (ThudU8)(*fraction ^ mirror));
    body->state = (ThudU8)(body->state & ~fresh);
    *fraction = (ThudU8)(travel ^ mirror);
    return (ThudU8)(travel >> 8);
}

void thud_body_glide(ThudBody THUD_FAR *body, ThudSides side, ThudU8 distance)
{
    ThudS16 THUD_FAR *position;

    position = side & THUD_X_SIDES ? &body->box.x : &body->box.y;
    *position = (ThudS16)(side & THUD_BACK_SIDES ? *position - distance : *position + distance);
    THUD_FORGET(body);
}

void thud_body_fly(ThudBody THUD_FAR *body)
{
    ThudSides side;

    side = THUD_X_SIDE(body->vx);
    if (body->vx) thud_body_glide(body, side, thud_body_stride(body, side));
    side = THUD_Y_SIDE(body->vy);
    if (body->vy) thud_body_glide(body, side, thud_body_stride(body, side));
}

#endif
