/* thud_bullets_fly_swept_walls() in SM83 assembly. */
#include "thud/bullets.h"

#if THUD_KERNEL_BULLET_WALLS
#include "thud_bullets_sm83.h"

#define SWEEPING 1
#define FLY _thud_bullets_fly_swept

SYMBOL(MAP_WRAPPING_EDGES, OFFSET(ThudMap, level.wrapping_edges));
SYMBOL(MAP_WIDTH, OFFSET(ThudMap, width));
FOLLOWS(ThudMap, height, width, 2);

static ThudSides wraps, blocked;

/* clang-format off */
void thud_bullets_fly_swept_walls(ThudBullets *bullets, const ThudMap *map) __naked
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
