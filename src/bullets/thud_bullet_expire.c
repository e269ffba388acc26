#include "thud_bullets.h"

#if !THUD_KERNEL_BULLET_EXPIRE

void thud_bullet_expire(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet)
{
    ThudU8 mode;

    mode = bullet->mode;
    if (mode & THUD_MODE_MET_WALL) {
        bullet->mode = (ThudU8)(mode ^ THUD_MODE_MET_WALL);
        THUD_POST_NEWS(bullets, bullet, THUD_NEWS_WALL);
        if ((mode & THUD_MODE_WALLS) == THUD_WALLS_DIE) mode = THUD_MODE_LAST_FRAME;
    }
    if (mode & THUD_MODE_LAST_FRAME) thud_bullet_kill(bullets, bullet);
}

#endif
