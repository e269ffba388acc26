#include "thud_mover.h"

#if !THUD_KERNEL_BODY_INIT

void thud_body_init(register ThudBody THUD_FAR *body, ThudS16 x, ThudS16 y, ThudU8 w, ThudU8 h)
{
    THUD_ASSERT(w && h, "body has no width or height");
    body->box.w = w;
    body->box.h = h;
    body->vx = 0;
    body->vy = 0;
    body->passes = 0;
    body->slopes = THUD_SLOPES_FOLLOW;
    body->ledges = THUD_LEDGES_FALL;
    body->memory.hit_row = 0;
    body->memory.support = 0;
    thud_body_place(body, x, y);
}

#endif
