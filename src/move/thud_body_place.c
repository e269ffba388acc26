#include "thud_mover.h"

#if !THUD_KERNEL_BODY_INIT

void thud_body_place(register ThudBody THUD_FAR *body, ThudS16 x, ThudS16 y)
{
    THUD_ASSERT(x <= 32767 - (body->box.w - 1) && y <= 32767 - (body->box.h - 1),
                "body reaches past pixel 32,767");
    THUD_FORGET(body);
    body->state = THUD_FRESH;
    body->fx = 0;
    body->box.x = x;
    body->box.y = y;
    body->fy = 0;
    body->zones = 0;
}

#endif
