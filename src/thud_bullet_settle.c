/* What becomes of a bullet once it has moved. */
#include "thud_bullets.h"

ThudBool thud_bullet_spend(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet,
                           ThudU8 target)
{
    ThudU8 THUD_FAR *spared;

    THUD_ASSERT(target < THUD_MAX_TARGETS, "a target's number is not below THUD_MAX_TARGETS");
    spared = &bullet->spared[THUD_BYTE_OF(target)];
    if (bullet->used_up || (*spared & THUD_BIT_OF(target))) return 0;
    *spared = (ThudU8)(*spared | THUD_BIT_OF(target));
    if (!bullet->pierce) {
        bullet->used_up = 1;
        thud_bullet_kill(bullets, bullet);
    } else if (bullet->pierce != THUD_PIERCE_ALL) {
        bullet->pierce = (ThudU8)(bullet->pierce - 1);
    }
    return 1;
}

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
    if (box && THUD_MEETS(&bullet->body.box, box) && THUD_MAY_HIT(bullet, target, number))
        thud_bullet_strike(bullets, bullet, number);
}

static void hit_targets(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet, ThudU8 near_by)
{
    ThudU8 first, bits;

    for (first = 0; first < bullets->target_end; first = (ThudU8)(first + 8))
        for (bits = near_by; bits && bullet->mode; bits = (ThudU8)(bits & (bits - 1)))
            try_target(bullets, bullet, (ThudU8)(first + THUD_LOWEST_BIT(bits)));
}

void thud_bullet_settle(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet, ThudU8 near_by)
{
    ThudU8 mode;

    if (!THUD_MEETS(&bullet->body.box, &bullets->view)) {
        thud_bullet_kill(bullets, bullet);
        return;
    }
    if (near_by) hit_targets(bullets, bullet, near_by);
    mode = bullet->mode;
    if (mode & THUD_MODE_MET_WALL) {
        bullet->mode = (ThudU8)(mode ^ THUD_MODE_MET_WALL);
        THUD_POST_NEWS(bullets, bullet, THUD_NEWS_WALL);
        if ((mode & THUD_MODE_WALLS) == THUD_WALLS_DIE) thud_bullet_kill(bullets, bullet);
    }
    if (mode & THUD_MODE_TIMED) {
        bullet->life = (ThudU16)(bullet->life - 1U);
        if (!bullet->life) thud_bullet_kill(bullets, bullet);
    }
}
