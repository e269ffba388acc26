#include "thud/bullets.h"

#if !THUD_KERNEL_BULLETS_FLY
#define THUD_SWEEPING 0
#include "thud_bullets_loop.h"

void thud_bullets_fly(ThudBullets THUD_FAR *bullets)
{
    fly(bullets);
}
#endif
