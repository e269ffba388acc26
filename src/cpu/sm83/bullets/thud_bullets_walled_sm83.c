/* thud_bullets_move_walled() in SM83 assembly. */
#include "thud/bullets.h"

#if THUD_CPU_SM83
#include "thud_bullets_sm83.h"

SYMBOL(MAP_WRAPPING, OFFSET(ThudMap, level.wrapping_edges));

static const ThudMap *walls;
static ThudBullet *last;

/* clang-format off */
void thud_bullets_move_walled(ThudBullets *bullets, const ThudMap *map) THUD_HOT __naked
{
    (void)bullets;
    (void)map;
    __asm
#include "thud_bullets_walled.inc"
    __endasm;
}
/* clang-format on */

#endif
