/* Pixels to cells and back. */
#include "thud_grid.h"

ThudS16 thud_col_at(const ThudMap *map, ThudS16 x)
{
    (void)map;
    return THUD_COL(map, x);
}

ThudS16 thud_row_at(const ThudMap *map, ThudS16 y)
{
    (void)map;
    return THUD_ROW(map, y);
}

/* Cells beyond the world's ends give the nearest one that is not. */
static ThudS16 first_pixel(ThudS16 cell, ThudU16 shift)
{
    ThudS16 world;

    world = (ThudS16)(0x8000U >> shift);
    if (cell >= world) cell = (ThudS16)(world - 1);
    if (cell < -world) cell = (ThudS16)-world;
    return (ThudS16)((ThudU16)cell << shift);
}

ThudS16 thud_col_x(const ThudMap *map, ThudS16 col)
{
    return first_pixel(col, map->shift_x);
}

ThudS16 thud_row_y(const ThudMap *map, ThudS16 row)
{
    return first_pixel(row, map->shift_y);
}
