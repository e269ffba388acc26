/* What lies past the map's edges. */
#include "thud_grid.h"

#if !THUD_KERNEL_EDGES

/* `low` is THUD_LEFT or THUD_TOP. The world is `world` cells each side of zero. */
static ThudSides wrap_axis(const ThudMap *map, ThudS16 *at, ThudU16 cells, ThudS16 world,
                           ThudSides low)
{
    ThudS16 cell;
    ThudU16 rest;
    ThudSides edge;

    cell = *at;
    if ((ThudU16)cell < cells) return 0;
    if (cell >= world || cell < -world) return THUD_ALL_SIDES | THUD_PAST_WORLD;
    edge = low;
    if (cell >= 0) edge = (ThudSides)(low << 1);
    if (!(map->level.wrapping_edges & edge)) return edge;
    rest = (ThudU16)(cell < 0 ? -1 - cell : cell - (ThudS16)cells);
    if (rest >= cells) thud_divide(rest, cells, &rest);
    *at = (ThudS16)(cell < 0 ? cells - 1U - rest : rest);
    return 0;
}

ThudSides thud_wrap_cell(const ThudMap *map, ThudCell *cell)
{
    ThudSides past;

    past = wrap_axis(map, &cell->col, map->level.cols, (ThudS16)(0x8000U >> THUD_SHIFT_X(map)),
                     THUD_LEFT);
    return (ThudSides)(past | wrap_axis(map, &cell->row, map->level.rows,
                                        (ThudS16)(0x8000U >> THUD_SHIFT_Y(map)), THUD_TOP));
}

#endif
