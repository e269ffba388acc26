/* Firing along an angle or at a point. */
#include "thud/bullets.h"
#include "thud_angle.h"

#if !THUD_KERNEL_BULLETS_AIM

/* thud_fix_mul(speed, sine), at half the products. */
static ThudFix along(ThudFix speed, ThudFix sine)
{
    ThudU16 size;
    ThudBool back;

    back = 0;
    size = (ThudU16)speed;
    if (speed < 0) {
        size = (ThudU16)(0U - size);
        if (size > THUD_FIX_MAX) size = THUD_FIX_MAX;
        back = 1;
    }
    if (sine < 0) {
        sine = (ThudFix)-sine;
        back = (ThudBool)(back ^ 1);
    }
    if (sine != THUD_FIX_ONE) size = thud_times_sine(size, (ThudU8)sine);
    if (back) size = (ThudU16)(0U - size);
    return (ThudFix)size;
}

ThudBullet THUD_FAR *thud_bullets_fire_angle(ThudBullets THUD_FAR *bullets,
                                             const ThudBulletType THUD_ROM *type, ThudS16 x,
                                             ThudS16 y, ThudAngle angle, ThudFix speed,
                                             ThudU8 owner)
{
    ThudFix vx, vy;

    vx = along(speed, thud_cos(angle));
    vy = along(speed, thud_sin(angle));
    return thud_bullets_fire(bullets, type, x, y, vx, vy, owner);
}

/* Of a span's two middle pixels, the one nearer `toward`, so that mirrored shots match. */
static ThudS16 middle(ThudS16 first, ThudU8 size, ThudS16 toward)
{
    ThudS16 pixel;

    pixel = (ThudS16)(first + (ThudS16)((ThudU16)size >> 1));
    if (toward < pixel && !(size & 1)) pixel--;
    return pixel;
}

ThudBullet THUD_FAR *thud_bullets_fire_at(ThudBullets THUD_FAR *bullets,
                                          const ThudBulletType THUD_ROM *type, ThudS16 x, ThudS16 y,
                                          ThudS16 to_x, ThudS16 to_y, ThudFix speed, ThudU8 owner)
{
    ThudS16 middle_x, middle_y;
    ThudAngle angle;

    middle_x = middle(x, type->w, to_x);
    middle_y = middle(y, type->h, to_y);
    angle = thud_angle_to(middle_x, middle_y, to_x, to_y);
    return thud_bullets_fire_angle(bullets, type, x, y, angle, speed, owner);
}

#endif
