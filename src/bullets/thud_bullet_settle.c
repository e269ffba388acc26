/* What becomes of a bullet once it has moved. */
#include "thud_bullets.h"

#if !THUD_KERNEL_BULLET_SETTLE

THUD_IWRAM(BULLETS, thud_bullet_strike)
void thud_bullet_strike(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet, ThudU8 number)
{
    ThudU8 THUD_FAR *struck;

    struck = &bullet->struck[THUD_BYTE_OF(number)];
    *struck = (ThudU8)(*struck | THUD_BIT_OF(number));
    THUD_POST_NEWS(bullets, bullet, THUD_NEWS_HIT);
    if (!bullets->targets[number].sensor) thud_bullet_spend(bullets, bullet, number);
}

static void try_target(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet, ThudU8 number)
{
    const ThudTarget THUD_FAR *target;
    const ThudBox THUD_FAR *box;

    target = &bullets->targets[number];
    box = target->box;
    if (box && THUD_SHAPES_MEET(&bullet->body.box, box) != 0 &&
        THUD_MAY_HIT(bullet, target, number) != 0)
        thud_bullet_strike(bullets, bullet, number);
}

THUD_IN_ROM static void hit_targets(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet,
                                    ThudU8 near_by)
{
    ThudU8 first, bits;

    for (first = 0; first < bullets->target_end; first = (ThudU8)(first + 8))
        for (bits = near_by; bits && bullet->mode; bits = (ThudU8)(bits & (bits - 1)))
            try_target(bullets, bullet, (ThudU8)(first + THUD_LOWEST_BIT(bits)));
}

THUD_IWRAM(BULLETS, thud_bullet_settle)
void thud_bullet_settle(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet, ThudU8 near_by)
{
    if (!THUD_SHAPES_MEET(&bullets->view, &bullet->body.box)) {
        thud_bullet_kill(bullets, bullet);
        return;
    }
    if (near_by) hit_targets(bullets, bullet, near_by);
    if (bullet->mode & (THUD_MODE_MET_WALL | THUD_MODE_LAST_FRAME))
        thud_bullet_expire(bullets, bullet);
}

#endif
