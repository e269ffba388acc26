/* thud_bullets_fly() for over THUD_FEW_BULLETS, and the init that links it. */
#include "thud/bullets.h"

#if THUD_CPU_SM83
#include "thud_bullets_sm83.h"

#define SWEEPING 0

/* clang-format off */
static void helpers(void) __naked
{
    __asm
#include "thud_bullets_lanes.inc"
#include "thud_bullets_sift.inc"
    __endasm;
}

void thud_bullets_fly_many(ThudBullets *bullets) THUD_HOT __naked
{
    (void)bullets;
    __asm
#include "thud_bullets_loop.inc"
    __endasm;
}

#if THUD_BULLETS_LANES_ON_DEMAND
void thud_bullets_init_many(ThudBullets *bullets, ThudBullet *room, ThudU8 capacity,
                            ThudU16 view_w, ThudU16 view_h) __naked
{
    (void)bullets;
    (void)room;
    (void)capacity;
    (void)view_w;
    (void)view_h;
    __asm
_thud_bullets_init::
        ld      hl, #_thud_bullets_fly_many
        jp      _thud_bullets_init_with
    __endasm;
}
#endif
/* clang-format on */

#endif
