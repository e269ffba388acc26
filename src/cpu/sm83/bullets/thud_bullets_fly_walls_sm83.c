/* thud_bullets_fly_walls() in SM83 assembly. */
#include "thud/bullets.h"

#if THUD_KERNEL_BULLET_WALLS
#include "thud_bullets_sm83.h"

#define SWEEPING 0
#define FLY _thud_bullets_fly

/* clang-format off */
void thud_bullets_fly_walls(ThudBullets *bullets, const ThudMap *map) __naked
{
    (void)bullets;
    (void)map;
    __asm
#include "thud_fields.inc"
#include "thud_bullets_walled.inc"
    __endasm;
}
/* clang-format on */

#endif
