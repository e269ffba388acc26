/* thud_bullet_walls.c in SM83 assembly: what both frames with walls do for one bullet. */
#include "thud/bullets.h"

#if THUD_KERNEL_BULLET_WALLS
#include "thud_bullets_sm83.h"
#include "thud_mover.h"

SYMBOL(SHOT_SEEN, OFFSET(ThudBullet, body.seen));
SYMBOL(SHOT_STATE, OFFSET(ThudBullet, body.state));
SYMBOL(SHOT_FX, OFFSET(ThudBullet, body.fx));
SYMBOL(SHOT_WALL_SIDES, OFFSET(ThudBullet, wall_sides));
FOLLOWS(ThudBullet, wall, wall_sides, 1);
FOLLOWS(ThudBullet, body.state, body.seen, 2);
FOLLOWS(ThudBullet, body.fx, body.state, 1);
FOLLOWS(ThudBullet, body.vy, body.box, sizeof(ThudBox));
_Static_assert(THUD_WALLS_DIE == 1 << 4, "THUD_WALLS_DIE");

#define MOTION_BYTES 12 /* a body's fields from fx to fy */
#define WALL_BYTES 5    /* wall_sides, and the wall's column and row */

const ThudMap *thud_walled_map;
static ThudU8 before[MOTION_BYTES + WALL_BYTES]; /* of a bullet that passes walls */

/* clang-format off */
void thud_walled_move(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_bullet_walls.inc"
    __endasm;
}
/* clang-format on */

#endif
