/* A bullet's move through open space. */
#include "thud_bullets.h"

#if !THUD_CPU_SM83

/* Adding this to a fraction and a velocity leaves no negative value to shift. */
#define BIAS 0x8000U
#define WHOLE(travel) ((ThudS16)((ThudS16)((travel) >> 8) - 128))

THUD_IWRAM(thud_bullet_advance)
void thud_bullet_advance(ThudBullet THUD_FAR *bullet)
{
    ThudU16 travel;
    ThudS16 pixels;

    THUD_ASSERT(
        bullet->body.vx <= THUD_BULLET_SPEED_MAX && bullet->body.vx >= -THUD_BULLET_SPEED_MAX &&
            bullet->body.vy <= THUD_BULLET_SPEED_MAX && bullet->body.vy >= -THUD_BULLET_SPEED_MAX,
        "a bullet is faster than THUD_BULLET_SPEED_MAX");
    travel = (ThudU16)((ThudU16)bullet->body.vx + (ThudU16)bullet->body.fx + BIAS);
    pixels = WHOLE(travel);
    bullet->body.fx = (ThudU8)travel;
    bullet->body.box.x = (ThudS16)((ThudU16)bullet->body.box.x + (ThudU16)pixels);
    bullet->dx = (ThudS8)pixels;

    travel = (ThudU16)((ThudU16)bullet->body.vy + (ThudU16)bullet->body.fy + BIAS);
    pixels = WHOLE(travel);
    bullet->body.fy = (ThudU8)travel;
    bullet->body.box.y = (ThudS16)((ThudU16)bullet->body.box.y + (ThudU16)pixels);
    bullet->dy = (ThudS8)pixels;
}

#endif
