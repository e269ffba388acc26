#include "thud_bullets.h"

#if !THUD_KERNEL_BULLETS_TARGET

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

#endif
