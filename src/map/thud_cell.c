/* Reading one cell's kind. */
#include "thud_edit_store.h"
#include "thud_stored.h"

#if !THUD_KERNEL_CELL

ThudKind thud_cell_kind(const ThudMap *map, ThudS16 col, ThudS16 row)
{
    ThudCell cell;
    ThudKind kind;
#if THUD_EDITS
    ThudU8 link;
#endif

    if ((ThudU16)col >= map->level.cols || (ThudU16)row >= map->level.rows) {
        cell.col = col;
        cell.row = row;
        if (thud_wrap_cell(map, &cell)) return THUD_KIND_OUTSIDE;
        col = cell.col;
        row = cell.row;
    }
    kind = THUD_KIND_OF(map, thud_stored_entry(map, (ThudU16)col, (ThudU16)row));
#if THUD_EDITS
    if (THUD_MAY_BE_EDITED(map, kind)) {
        link = thud_find_edit(map, col, row);
        if (link) return map->edits[link - 1U].kind;
    }
#endif
    return kind;
}

ThudKind thud_kind_at(const ThudMap *map, ThudS16 x, ThudS16 y)
{
    return thud_cell_kind(map, THUD_COL(map, x), THUD_ROW(map, y));
}

#endif
