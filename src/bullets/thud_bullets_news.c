/* Ending bullets, and telling the game what happened to them. */
#include "thud_bullets.h"

#if !THUD_KERNEL_BULLET_KILL

void thud_bullet_kill(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *bullet)
{
    if (!bullet->mode) return;
    bullet->mode = 0;
    THUD_POST_NEWS(bullets, bullet, THUD_NEWS_DIED);
}

#endif

#if !THUD_KERNEL_BULLETS_NEWS

static void release(ThudBullets THUD_FAR *bullets)
{
    thud_pool_free(&bullets->pool, bullets->leaving->slot);
    if (bullets->leaving + 1 == bullets->room_end)
        bullets->room_end = bullets->room + bullets->pool.end;
    bullets->leaving = 0;
}

/* Moves the lowest struck target, if any is left, into the news. Returns whether there are more. */
static ThudBool tell_target(ThudBullet THUD_FAR *bullet, ThudNews *news)
{
    ThudU8 byte, bits, number;

    for (byte = 0; byte < THUD_TARGET_BYTES; byte++) {
        bits = bullet->struck[byte];
        if (!bits) continue;
        if (news->target != THUD_NO_TARGET) return 1;
        number = THUD_LOWEST_BIT(bits);
        news->target = (ThudU8)((byte << 3) + number);
        news->what = THUD_NEWS_TOUCH;
        if (bullet->spared[byte] & THUD_BIT_OF(number)) news->what = THUD_NEWS_HIT;
        bits = (ThudU8)(bits ^ THUD_BIT_OF(number));
        bullet->struck[byte] = bits;
        if (bits) return 1;
    }
    return 0;
}

ThudBool thud_bullets_news(ThudBullets THUD_FAR *bullets, ThudNews *news)
{
    ThudBullet THUD_FAR *bullet;
    ThudU8 pending;

    if (bullets->leaving) release(bullets);
    for (;;) {
        bullet = bullets->first_news;
        if (!bullet) return 0;
        news->bullet = bullet;
        news->what = 0;
        news->target = THUD_NO_TARGET;
        pending = bullet->news;
        if ((pending & THUD_NEWS_HIT) && tell_target(bullet, news)) {
            news->what = (ThudU8)(news->what | (pending & THUD_NEWS_BORN));
            bullet->news = (ThudU8)(pending & (THUD_NEWS_BORN ^ 0xFF));
            return 1;
        }
        news->what = (ThudU8)(news->what | (pending & (THUD_NEWS_HIT ^ 0xFF)));
        bullet->news = 0;
        bullets->first_news = bullet->next_news;
        if (news->what) break; /* else its only news was of a target that has gone */
    }
    if (pending & THUD_NEWS_DIED) bullets->leaving = bullet;
    return 1;
}

#endif
