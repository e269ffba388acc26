#include "thud_scan.h"

#if !THUD_KERNEL_CELL

ThudKind thud_report_cell(const ThudMap *map, ThudS16 col, ThudS16 row, ThudCell *cell)
{
    ThudKind kind;

    kind = thud_cell_kind(map, col, row);
    if (cell) {
        cell->col = col;
        cell->row = row;
        cell->kind = kind;
        if (map->level.wrapping_edges) thud_wrap_cell(map, cell);
    }
    return kind;
}

#endif
