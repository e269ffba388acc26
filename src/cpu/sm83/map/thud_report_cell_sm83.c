/* thud_report_cell() and thud_wrap_cell() in SM83 assembly. */
#include "thud_map_sm83.h"

#if THUD_KERNEL_CELL

/* clang-format off */
ThudKind thud_report_cell(const ThudMap *map, ThudS16 col, ThudS16 row, ThudCell *cell) __naked
{
    (void)map;
    (void)col;
    (void)row;
    (void)cell;
    __asm
#include "thud_map_macros.inc"
#include "thud_report_cell.inc"
    __endasm;
}
/* clang-format on */

#endif
