#include "thud_bullets.h"
#include "thud_mover.h"

#if !THUD_KERNEL_BULLETS_FIRE

static ThudFix clamp_speed(ThudFix speed)
{
    if (speed > THUD_BULLET_SPEED_MAX) return THUD_BULLET_SPEED_MAX;
    if (speed < -THUD_BULLET_SPEED_MAX) return -THUD_BULLET_SPEED_MAX;
    return speed;
}

/* Takes a slot, and fills in what comes from the type. */
static ThudBullet THUD_FAR *take(register ThudBullets THUD_FAR *bullets,
                                 register const ThudBulletType THUD_ROM *type)
{
    register ThudBullet THUD_FAR *bullet;
    ThudSlot slot;
    ThudU8 i;

    slot = thud_pool_alloc(&bullets->pool);
    if (slot == THUD_NO_SLOT) return 0;
    if (bullets->pool.count == 1) {
        bullets->reach_x = 0;
        bullets->reach_y = 0;
    }
    if (type->w > bullets->reach_x) bullets->reach_x = (ThudU8)(type->w - 1);
    if (type->h > bullets->reach_y) bullets->reach_y = (ThudU8)(type->h - 1);

    bullet = bullets->room + slot;
    if (bullet == bullets->room_end) bullets->room_end = bullet + 1;
    bullet->mode = (ThudU8)(type->options | THUD_MODE_FLYING);
    if (type->life) bullet->mode = (ThudU8)(bullet->mode | THUD_MODE_TIMED);
    bullet->slot = slot;
    bullet->faction = type->faction;
    bullet->life = type->life;
    bullet->wall_sides = 0;
    bullet->pierce = type->pierce;
    for (i = 0; i < THUD_BULLET_DATA; i++) bullet->data[i] = 0;
    bullet->type = type;
    bullet->next_news = bullets->first_news;
    bullets->first_news = bullet;
    bullet->news = THUD_NEWS_BORN;
    bullet->used_up = 0;
    for (i = 0; i < THUD_TARGET_BYTES; i++) {
        bullet->struck[i] = 0;
        bullet->spared[i] = 0;
    }
    return bullet;
}

ThudBullet THUD_FAR *thud_bullets_fire(ThudBullets THUD_FAR *bullets,
                                       const ThudBulletType THUD_ROM *type, ThudS16 x, ThudS16 y,
                                       ThudFix vx, ThudFix vy, ThudU8 owner)
{
    ThudBullet THUD_FAR *bullet;
    ThudBody THUD_FAR *body;

    THUD_ASSERT_MAPPED(type, "a bullet's type");
    THUD_ASSERT(!(type->options & ~(THUD_MODE_WALLS | THUD_BULLET_SWEPT)),
                "a bullet type has an unknown option");
    bullet = take(bullets, type);
    if (!bullet) return 0;
    bullet->owner = owner;
    if (owner < THUD_MAX_TARGETS) bullet->spared[THUD_BYTE_OF(owner)] = THUD_BIT_OF(owner);

    /* It starts at the back of its pixel, as a new body does, so that left and right match. */
    body = &bullet->body;
    thud_body_init(body, x, y, type->w, type->h);
    body->state = 0;
    if (vx < 0) body->fx = 255;
    if (vy < 0) body->fy = 255;
    body->vx = clamp_speed(vx);
    body->vy = clamp_speed(vy);
    body->passes = type->passes;
    body->slopes = THUD_SLOPES_STOP;
    return bullet;
}

#endif
