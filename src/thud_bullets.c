/* Setting up bullets and their targets, and firing. */
#include "thud_bullets.h"

#include "thud_mover.h"

void thud_bullets_init(ThudBullets THUD_FAR *bullets, ThudBullet THUD_FAR *room, ThudU8 capacity,
                       ThudU16 view_w, ThudU16 view_h)
{
    ThudU8 number;

    THUD_ASSERT(view_w && view_h && view_w <= 32767 && view_h <= 32767,
                "the view's size is not 1 to 32,767");
    bullets->room = room;
    bullets->room_end = room;
    bullets->first_news = 0;
    bullets->leaving = 0;
    bullets->target_end = 0;
    bullets->reach_x = 0;
    bullets->reach_y = 0;
    bullets->view.x = 0;
    bullets->view.y = 0;
    bullets->view.w = view_w;
    bullets->view.h = view_h;
    thud_pool_init(&bullets->pool, capacity);
    for (number = 0; number < THUD_MAX_TARGETS; number++)
        thud_bullets_target(bullets, number, 0, 0);
}

void thud_bullets_target(ThudBullets THUD_FAR *bullets, ThudU8 target, const ThudBox THUD_FAR *box,
                         ThudFactions hit_by)
{
    ThudTarget THUD_FAR *entry;
    ThudBullet THUD_FAR *bullet;
    ThudU8 byte, others, end;

    THUD_ASSERT(target < THUD_MAX_TARGETS, "a target's number is not below THUD_MAX_TARGETS");
    entry = &bullets->targets[target];
    entry->box = box;
    entry->hit_by = hit_by;
    entry->sensor = 0;
    end = bullets->target_end;
    if (box) {
        entry->from_x = box->x;
        entry->from_y = box->y;
        if (target >= end) end = (ThudU8)(target + 1);
    }
    while (end && !bullets->targets[end - 1].box) end--;
    bullets->target_end = end;

    byte = THUD_BYTE_OF(target);
    others = (ThudU8)(THUD_BIT_OF(target) ^ 0xFF);
    for (bullet = bullets->room; bullet != bullets->room_end; bullet = bullet + 1) {
        bullet->struck[byte] = (ThudU8)(bullet->struck[byte] & others);
        bullet->spared[byte] = (ThudU8)(bullet->spared[byte] & others);
    }
}

static ThudFix clamp_speed(ThudFix speed)
{
    if (speed > THUD_BULLET_SPEED_MAX) return THUD_BULLET_SPEED_MAX;
    if (speed < -THUD_BULLET_SPEED_MAX) return -THUD_BULLET_SPEED_MAX;
    return speed;
}

/* Takes a slot, and fills in what comes from the type. */
static ThudBullet THUD_FAR *take(ThudBullets THUD_FAR *bullets, const ThudBulletType THUD_ROM *type)
{
    ThudBullet THUD_FAR *bullet;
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
