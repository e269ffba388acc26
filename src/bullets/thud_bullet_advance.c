/* A bullet's move through open space. */
#include "thud_bullets.h"

#if !THUD_KERNEL_BULLET_ADVANCE

void thud_bullet_advance(ThudBullet THUD_FAR *bullet)
{
    ThudU16 move;

    THUD_ASSERT_SPEED(&bullet->body);
    THUD_ADVANCE(bullet->body.box.x, bullet->body.fx, bullet->body.vx, move);
    bullet->dx = (ThudS8)move;
    THUD_ADVANCE(bullet->body.box.y, bullet->body.fy, bullet->body.vy, move);
    bullet->dy = (ThudS8)move;
}

#endif
