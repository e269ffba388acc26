#include "thud/bullets.h"

#if !THUD_CPU_SM83 && !THUD_CPU_ARM7 && !THUD_W65816_LAYERS
#define THUD_SWEEPING 0
#include "thud_bullets_loop.h"

void thud_bullets_fly(ThudBullets THUD_FAR *bullets)
{
    fly(bullets);
}
#endif
