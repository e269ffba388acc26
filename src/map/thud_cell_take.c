#include "thud_scan.h"

#if THUD_EDITS && !THUD_KERNEL_CELL_TAKE

ThudU8 thud_cell_take(ThudMap *map, const ThudBox THUD_FAR *box, ThudKind wanted, ThudKind becomes,
                      ThudCell *cell)
{
    ThudCells cells;

    thud_cells_begin(&cells, map, box);
    if (!thud_cells_find(&cells, map, wanted)) return 0;
    if (cell) thud_report_cell(map, cells.cell.col, cells.cell.row, cell);
    if (becomes == wanted || becomes == cells.cell.kind) return THUD_FOUND;
    if (thud_cell_set(map, cells.cell.col, cells.cell.row, becomes)) return THUD_TAKEN;
    return THUD_FOUND;
}

#endif
