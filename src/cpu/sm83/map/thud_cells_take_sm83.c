/* thud_cells_take() in SM83 assembly. */
#include "thud_map_sm83.h"

#if THUD_EDITS && THUD_KERNEL_CELLS

static ThudU8 outcome;

/* clang-format off */
ThudU8 thud_cells_take(ThudCells *cells, ThudMap *map, ThudKind wanted, ThudKind becomes) __naked
{
    (void)cells;
    (void)map;
    (void)wanted;
    (void)becomes;
    __asm
#include "thud_map_macros.inc"
#include "thud_cells_take.inc"
    __endasm;
}
/* clang-format on */

#endif
