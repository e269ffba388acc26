/* thud_cell_reset() in SM83 assembly. */
#include "thud_map_sm83.h"

#if THUD_EDITS && THUD_KERNEL_CELL_SET

/* clang-format off */
void thud_cell_reset(ThudMap *map, ThudS16 col, ThudS16 row) __naked
{
    (void)map;
    (void)col;
    (void)row;
    __asm
#include "thud_map_macros.inc"
        call    _thud_kernel_arguments
        call    _thud_kernel_stored
        ld      (_thud_kernel_new_kind), a
        call    nc, _thud_kernel_change
        RETURN_PAST 2
    __endasm;
}
/* clang-format on */

#endif
