#include "thud/bullets.h"

#if !THUD_KERNEL_BULLETS_FLY_SWEPT
#define THUD_SWEEPING 1
#include "thud_bullets_loop.h"

THUD_IWRAM(BULLETS, thud_bullets_fly_swept)
void thud_bullets_fly_swept(ThudBullets THUD_FAR *bullets)
{
    fly(bullets);
}
#endif
