/* Cells to indices and back. */
#include "thud_grid.h"

ThudIndex thud_cell_index(const ThudMap *map, ThudS16 col, ThudS16 row)
{
    ThudU16 rest;

    if ((ThudU16)col >= map->level.cols || (ThudU16)row >= map->level.rows) return THUD_NO_INDEX;
    if ((map->level.cols > 255 || row > 255) &&
        (ThudU16)row > thud_divide(THUD_NO_INDEX - (ThudU16)col, map->level.cols, &rest))
        return THUD_NO_INDEX;
    return (ThudIndex)(ThudU16)row * map->level.cols + (ThudU16)col;
}

ThudBool thud_index_cell(const ThudMap *map, ThudIndex index, ThudCell *cell)
{
    ThudIndex row;
    ThudU16 col;

    row = thud_divide(index, map->level.cols, &col);
    if (index == THUD_NO_INDEX || row >= map->level.rows) return 0;
    cell->col = (ThudS16)col;
    cell->row = (ThudS16)row;
    cell->kind = thud_cell_kind(map, cell->col, cell->row);
    return 1;
}
