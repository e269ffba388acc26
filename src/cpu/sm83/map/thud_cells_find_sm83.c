/* thud_cells_find() in SM83 assembly. */
#include "thud_map_sm83.h"

#if THUD_KERNEL_CELLS

/* The assembly walks through this in order. */
static struct {
    ThudKind wanted, kind;
} search;

/* clang-format off */
ThudBool thud_cells_find(ThudCells *cells, const ThudMap *map, ThudKind wanted) __naked
{
    (void)cells;
    (void)map;
    (void)wanted;
    __asm
#include "thud_map_macros.inc"
#include "thud_cells_find.inc"
    __endasm;
}
/* clang-format on */

#endif
