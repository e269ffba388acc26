/* Setting up bullets and their targets. */
#include "thud_bullets.h"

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
        thud_bullets_set_target(bullets, number, (const ThudBox THUD_FAR *)0, 0);
}

void thud_bullets_set_target(ThudBullets THUD_FAR *bullets, ThudU8 target,
                             const ThudBox THUD_FAR *box, ThudFactions hit_by)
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
