/* thud_bullets_fire_angle() in SM83 assembly. thud_bullets_aim.inc does the work. */
#include "thud/bullets.h"

#if THUD_KERNEL_BULLETS_AIM

/* clang-format off */
ThudBullet *thud_bullets_fire_angle(ThudBullets *bullets, const ThudBulletType *type, ThudS16 x,
                                    ThudS16 y, ThudAngle angle, ThudFix speed, ThudU8 owner) __naked
{
    (void)bullets;
    (void)type;
    (void)x;
    (void)y;
    (void)angle;
    (void)speed;
    (void)owner;
    __asm
        push    bc
        push    de
        ldhl    sp, #10
        ld      a, (hl+)
        call    thud_launch
        add     sp, #4
        pop     hl
        add     sp, #8
        jp      (hl)
    __endasm;
}
/* clang-format on */

#endif
