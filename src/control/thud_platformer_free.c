#include "thud_edit_store.h"
#include "thud_platformer.h"

#if THUD_HILLS_CHANGE && !THUD_KERNEL_PLATFORMER_FREE

/* Whether one of the map's last changes may be under the box. Low bytes tell well enough. */
static ThudBool is_touched(const ThudBox THUD_FAR *box, const ThudMap *map, ThudU16 missed)
{
    const ThudChange *change;

    if (missed > THUD_CHANGES_KEPT || map->level.wrapping_edges) return 1;
    while (missed) {
        missed--;
        change = &map->changes[THUD_CHANGE_OF(map->revision - missed)];
        if ((ThudU8)(change->col - THUD_COL(map, box->x)) < THUD_COLS_OF(map, box->x, box->w) &&
            (ThudU8)(change->row - THUD_ROW(map, box->y)) < THUD_ROWS_OF(map, box->y, box->h))
            return 1;
    }
    return 0;
}

void thud_platformer_free(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL
{
    ThudBody THUD_FAR *body;
    const ThudMap *map;
    ThudU16 missed;

    body = hero->puppet.body;
    map = hero->puppet.map;
    missed = (ThudU16)(map->revision - hero->revision);
    hero->revision = map->revision;
    if (hero->walls_edited == map->walls_edited) return;
    hero->walls_edited = map->walls_edited;

    /* It overlapped the hill by under half its width. */
    if (is_touched(&body->box, map, missed)) thud_unstick(body, map, body->box.w);
}

#endif
