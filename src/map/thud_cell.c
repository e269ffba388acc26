/* Reading one cell. */
#include "thud/edits.h"
#include "thud_scan.h"

#if !THUD_KERNEL_CELL
ThudKind thud_cell_kind(const ThudMap *map, ThudS16 col, ThudS16 row)
{
    ThudCell cell;
#if THUD_EDITS
    ThudU8 edit;
#endif

    cell.col = col;
    cell.row = row;
    if (((ThudU16)col >= map->level.cols || (ThudU16)row >= map->level.rows) &&
        thud_wrap_cell(map, &cell))
        return THUD_KIND_OUTSIDE;
#if THUD_EDITS
    edit = thud_find_edit(map, cell.col, cell.row);
    if (edit) return map->edits[edit - 1U].kind;
#endif
    return thud_stored_kind(map, cell.col, cell.row);
}

ThudTrait thud_cell_trait(const ThudMap *map, ThudS16 col, ThudS16 row)
{
    ThudScan scan;

    scan.col = col;
    scan.row = row;
    scan.count = 1;
    scan.down = 1;
    scan.passes = 0;
    scan.stop = 0;
    scan.met = 0;
    thud_scan(map, &scan);
    return scan.met;
}
#endif

ThudKind thud_kind_at(const ThudMap *map, ThudS16 x, ThudS16 y)
{
    return thud_cell_kind(map, THUD_COL(map, x), THUD_ROW(map, y));
}

ThudU8 thud_shape(const ThudMap *map, ThudS16 col, ThudS16 row, ThudZones passes)
{
    ThudTrait trait;

    trait = thud_cell_trait(map, col, row);
    if ((ThudU16)(trait >> 8) & passes) return 0;
    return (ThudU8)trait;
}
