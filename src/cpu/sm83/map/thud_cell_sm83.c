/* Reading one cell in SM83 assembly, for C and for the other kernels. It keeps no scratch memory.
 *
 *   thud_cell_calls.inc    the C functions
 *   thud_cell_read.inc     a cell's stored kind, its edit and its trait
 *   thud_cell_locate.inc   where a cell is stored
 *   thud_cell_wrap.inc     cells past an edge */
#include "thud_map_sm83.h"

#if THUD_KERNEL_CELL

#if THUD_BANKS
#pragma codeseg HOME
#endif

/* clang-format off */
ThudTrait thud_cell_trait(const ThudMap *map, ThudS16 col, ThudS16 row) __naked
{
    (void)map;
    (void)col;
    (void)row;
    __asm
#include "thud_map_macros.inc"
#include "thud_cell_calls.inc"
#include "thud_cell_wrap.inc"
#include "thud_cell_read.inc"
#include "thud_cell_locate.inc"
    __endasm;
}
/* clang-format on */

#endif
