/* thud_cell_take() in SM83 assembly.
 *
 *   thud_cell_take.inc    a box that is inside the map, whose cells are read straight from the
 * level thud_cell_found.inc   any other box, and what becomes of the cell that is found */
#include "thud_cell_take_sm83.h"

#if THUD_EDITS && THUD_KERNEL_CELL_TAKE

ThudTaking thud_kernel_taking;

/* clang-format off */
ThudU8 thud_cell_take(ThudMap *map, const ThudBox *box, ThudKind wanted, ThudKind becomes,
                      ThudCell *cell) __naked
{
    (void)map;
    (void)box;
    (void)wanted;
    (void)becomes;
    (void)cell;
    __asm
#include "thud_map_macros.inc"
#include "thud_skim.inc"
#include "thud_cell_take.inc"
#include "thud_cell_found.inc"
    __endasm;
}
/* clang-format on */

#endif
