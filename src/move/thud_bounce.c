#include "thud_mover.h"

void thud_bounce(ThudBody THUD_FAR *body, ThudSides blocked, ThudFix keep)
{
    THUD_ASSERT(keep >= 0, "keep is negative");
    if (blocked & (body->vx < 0 ? THUD_LEFT : THUD_RIGHT))
        body->vx = thud_fix_mul(body->vx, (ThudFix)-keep);
    if (blocked & (body->vy < 0 ? THUD_TOP : THUD_BOTTOM))
        body->vy = thud_fix_mul(body->vy, (ThudFix)-keep);
}
