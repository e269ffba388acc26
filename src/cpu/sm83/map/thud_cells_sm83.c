/* Visiting the cells under a box, in SM83 assembly. */
#include "thud_map_sm83.h"

#if THUD_KERNEL_CELLS

/* clang-format off */
void thud_cells_begin(ThudCells *cells, const ThudMap *map, const ThudBox *box) __naked
{
    (void)cells;
    (void)map;
    (void)box;
    __asm
#include "thud_map_macros.inc"
#include "thud_cells.inc"
    __endasm;
}
/* clang-format on */

#endif
