/* thud_bullets_fly() in SM83 assembly. */
#include "thud/bullets.h"

#if THUD_CPU_SM83
#include "thud_bullets_sm83.h"

#define SWEEPING 0

/* So many bullets, of at most this many pixels a side, are flown by thud_bullets_few.inc. */
#define FEW_BULLETS 5
#define FEW_REACH 16

/* clang-format off */
static void helpers(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_bullets_few.inc"
#include "thud_bullets_lanes.inc"
#include "thud_bullets_sift.inc"
    __endasm;
}

void thud_bullets_fly(ThudBullets *bullets) THUD_HOT __naked
{
    (void)bullets;
    __asm
#include "thud_bullets_loop.inc"
    __endasm;
}
/* clang-format on */

#endif
