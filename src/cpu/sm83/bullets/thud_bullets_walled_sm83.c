/* thud_bullet_walls.c in SM83 assembly, which is under a third of its size. */
#include "thud/bullets.h"

#if THUD_KERNEL_BULLET_WALLS
#include "thud_bullets_sm83.h"

SYMBOL(MAP_WIDTH, OFFSET(ThudMap, width));
FOLLOWS(ThudMap, height, width, 2);
SYMBOL(SHOT_SEEN, OFFSET(ThudBullet, body.seen));
SYMBOL(SHOT_FX, OFFSET(ThudBullet, body.fx));
SYMBOL(SHOT_FY, OFFSET(ThudBullet, body.fy));
SYMBOL(SHOT_WALL_SIDES, OFFSET(ThudBullet, wall_sides));
FOLLOWS(ThudBullet, wall, wall_sides, 1);

static const ThudMap *walls;
static ThudBullet *last;

/* Where the bullet was before its move. */
static struct {
    ThudS16 x, y;
    ThudU8 fx, fy;
} start;

static ThudS16 last_wall[2]; /* its column and row */

static struct {
    ThudU8 strides, rest_x, rest_y;
} stairs;

/* clang-format off */
void thud_bullets_move_walled(ThudBullets *bullets, const ThudMap *map) THUD_HOT __naked
{
    (void)bullets;
    (void)map;
    __asm
#include "thud_bullets_walled.inc"
#include "thud_bullet_walls.inc"
    __endasm;
}
/* clang-format on */

#endif
