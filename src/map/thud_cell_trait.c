/* Reading one cell's trait, which every portable move and question comes down to. */
#include "thud_scan.h"
#include "thud_stored.h"

#if !THUD_KERNEL_CELL

ThudTrait thud_cell_trait(const ThudMap *map, ThudS16 col, ThudS16 row)
{
    ThudCell cell;
    ThudU16 entry;
    ThudKind kind;
    ThudSides past;
#if !THUD_BANKS
    ThudIndex start;
#endif
#if THUD_EDITS
    ThudU8 link;
#endif

    if ((ThudU16)col >= map->level.cols || (ThudU16)row >= map->level.rows) {
        cell.col = col;
        cell.row = row;
        past = thud_wrap_cell(map, &cell);
        if (past & (ThudU16) ~(ThudU16)map->level.open_edges) return THUD_SOLID;
        if (past) return THUD_OPEN;
        col = cell.col;
        row = cell.row;
    }
#if THUD_BANKS
    entry = thud_stored_entry(map, (ThudU16)col, (ThudU16)row);
#else
    THUD_CELL_READ(col, row);
    start = THUD_ROW_START(map, (ThudU16)row);
    entry = (ThudU16)THUD_READ(map, map->level.cells, start, (ThudU16)col, (ThudU16)row);
#endif
    kind = THUD_KIND_OF(map, entry);
#if THUD_EDITS
    if (THUD_MAY_BE_EDITED(map, kind)) {
        link = thud_find_edit(map, col, row);
        if (link) {
            kind = map->edits[link - 1U].kind;
#if THUD_HAS_FLIPS
            entry = 0;
#endif
        }
    }
#endif
    if (kind >= map->level.kinds) return THUD_OPEN;
    if (!map->level.traits) return THUD_SOLID;
#if THUD_HAS_FLIPS
    if (THUD_IS_FLIPPED(map, entry))
        return (ThudTrait)(thud_flipped(map, map->level.traits[kind], entry) & THUD_SHAPE_BITS);
#endif
    return (ThudTrait)(map->level.traits[kind] & THUD_SHAPE_BITS);
}

ThudU8 thud_shape(const ThudMap *map, ThudS16 col, ThudS16 row, ThudZones passes)
{
    ThudTrait trait;

    trait = thud_cell_trait(map, col, row);
    if ((ThudU16)(trait >> 8) & passes) return 0;
    return (ThudU8)trait;
}

#endif
