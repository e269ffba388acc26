#include "thud/edits.h"

#if THUD_EDITS && !THUD_KERNEL_CELLS

ThudU8 thud_cells_take(ThudCells *cells, ThudMap *map, ThudKind wanted, ThudKind becomes)
{
    if (!thud_cells_find(cells, map, wanted)) return 0;
    if (thud_cell_set(map, cells->cell.col, cells->cell.row, becomes)) return THUD_TAKEN;
    return THUD_NOT_TAKEN;
}

#endif
