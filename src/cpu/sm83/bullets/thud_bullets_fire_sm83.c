/* thud_bullets_fire() in SM83 assembly. */
#include "thud/bullets.h"

#if THUD_KERNEL_BULLETS_FIRE
#include "thud_bullets_sm83.h"

SYMBOL(SHOT_PASSES, OFFSET(ThudBullet, body.passes));
FOLLOWS(ThudBullet, body.zones, body.fy, 1);
FOLLOWS(ThudBullet, body.passes, body.zones, 1);
FOLLOWS(ThudBullet, body.slopes, body.passes, 1);
FOLLOWS(ThudBullet, type, body.ledges, 1);
FOLLOWS(ThudBullet, faction, type, 2);
FOLLOWS(ThudBullet, pierce, type, 3);
FOLLOWS(ThudBullet, owner, type, 4);
FOLLOWS(ThudBullet, body, life, 2);
FOLLOWS(ThudBullet, body.fx, body, 3);
FOLLOWS(ThudBullet, body.vy, body.box, 6);
FOLLOWS(ThudBulletType, h, w, 1);
FOLLOWS(ThudBulletType, faction, w, 2);
FOLLOWS(ThudBulletType, options, w, 3);
FOLLOWS(ThudBulletType, life, w, 4);
FOLLOWS(ThudBulletType, pierce, w, 6);
FOLLOWS(ThudBulletType, passes, w, 7);
FOLLOWS(ThudBullets, pool.count, pool, 1);

/* clang-format off */
static void routine(void) __naked
{
    __asm
#include "thud_bullets_fire.inc"
    __endasm;
}
/* clang-format on */

#endif
