/* Visiting the cells under a box. */
#include "thud_grid.h"

#if !THUD_KERNEL_CELLS

void thud_cells_begin(register ThudCells *cells, const ThudMap *map,
                      register const ThudBox THUD_FAR *box)
{
    THUD_ASSERT_MAPPED(box, "a box whose cells are visited");
    (void)map;
    cells->first_col = THUD_COL(map, box->x);
    cells->last_col = THUD_COL(map, THUD_LAST_X(box));
    cells->last_row = THUD_ROW(map, THUD_LAST_Y(box));
    cells->cell.col = (ThudS16)(cells->first_col - 1);
    cells->cell.row = THUD_ROW(map, box->y);
    if (!box->w || box->h == 0) cells->last_row = (ThudS16)(cells->cell.row - 1);
}

#endif

#if !THUD_KERNEL_CELLS_NEXT

ThudBool thud_cells_next(register ThudCells *cells, const ThudMap *map)
{
    if (cells->cell.row > cells->last_row) return 0;
    if (cells->cell.col++ == cells->last_col) {
        cells->cell.col = cells->first_col;
        if (cells->cell.row++ == cells->last_row) return 0;
    }
    cells->cell.kind = thud_cell_kind(map, cells->cell.col, cells->cell.row);
    return 1;
}

#endif
