/* Giving a map room for edits, and emptying it. */
#include "thud_edit_store.h"
#include "thud_grid.h"
#include "thud_memory.h"

#if THUD_EDITS && !THUD_KERNEL_CELL_SET

void thud_edits_reset(ThudMap *map)
{
    /* A leap past the changes that are kept makes every body read the map again. */
    if (map->edit_count) {
        map->revision = (ThudU16)(map->revision + THUD_TOO_MANY_CHANGES);
        if (map->revision < THUD_TOO_MANY_CHANGES) map->era = (ThudEra)(map->era + 1U);
        THUD_LATE(map->walls_edited) = (ThudU8)(THUD_LATE(map->walls_edited) + 1U);
    }
    thud_zero(&map->edit_chains[0], THUD_EDIT_CHAINS);
    map->edit_count = 0;
    map->edit_free = 0;
    map->edit_used = 0;
    map->edited_first = THUD_NONE_EDITED;
    map->edited_span = 0;
#if THUD_MAP_KEEPS_PLAIN_CELLS
    thud_note_plain_kinds(map);
#endif
}

void thud_edits_init(ThudMap *map, ThudEdit THUD_FAR *room, ThudU8 capacity)
{
    map->edits = room;
    map->edit_capacity = capacity;
    thud_edits_reset(map);
}

#endif
