/* An edit concerns only the bodies that are near it. */
#include "thud_mover.h"

#if THUD_EDITS && THUD_MOVER_KERNEL != THUD_KERNEL_WHOLE

ThudBool thud_catch_up(ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudS16 col;
    ThudS16 row;
    ThudBool stale;

    stale = 1;
    if (body->seen == map && map->level.constant) {
        col = (ThudS16)(THUD_COL(map, body->box.x) - 1);
        row = (ThudS16)(THUD_ROW(map, body->box.y) - 1);
        stale = thud_edited_near(map, body->memory.revision, body->memory.era, col, row,
                                 (ThudU8)(THUD_COL(map, THUD_LAST_X(&body->box)) - col + 2),
                                 (ThudU8)(THUD_ROW(map, THUD_LAST_Y(&body->box)) - row + 2));
    }
    body->memory.revision = map->revision;
    body->memory.era = map->era;
    return (ThudBool)(stale == 0);
}

#endif
