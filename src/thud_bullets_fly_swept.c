#include "thud/bullets.h"

#if !THUD_BULLETS_KERNEL
#define THUD_SWEEPING 1
#include "thud_bullets_loop.h"

void thud_bullets_fly_swept(ThudBullets THUD_FAR *bullets)
{
    fly(bullets);
}
#endif
