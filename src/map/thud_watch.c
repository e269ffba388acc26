/* Following a map's changes. */
#include "thud_edit_store.h"

#if THUD_EDITS && !THUD_KERNEL_WATCH

void thud_watch_init(ThudWatch *watch, const ThudMap *map)
{
    watch->revision = map->revision;
    watch->era = map->era;
}

static ThudU8 catch_up(ThudWatch *watch, const ThudMap *map)
{
    const ThudChange *change;

    if (thud_changes_since(map, watch->revision, watch->era) == THUD_TOO_MANY_CHANGES) {
        thud_watch_init(watch, map);
        return THUD_CHANGED_MANY;
    }
    watch->revision = (ThudU16)(watch->revision + 1U);
    if (!watch->revision) watch->era = map->era;
    change = &map->changes[THUD_CHANGE_OF(watch->revision)];
    watch->cell.col = change->col;
    watch->cell.row = change->row;
    watch->cell.kind = thud_cell_kind(map, change->col, change->row);
    return THUD_CHANGED_ONE;
}

ThudU8 thud_watch_next(ThudWatch *watch, const ThudMap *map)
{
    if (THUD_WATCH_IS_QUIET(watch, map)) return 0;
    return catch_up(watch, map);
}

#endif
