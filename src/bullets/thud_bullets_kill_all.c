#include "thud/bullets.h"

void thud_bullets_kill_all(ThudBullets THUD_FAR *bullets)
{
    ThudBullet THUD_FAR *bullet;

    THUD_BULLETS_EACH (bullets, bullet) thud_bullet_kill(bullets, bullet);
}
