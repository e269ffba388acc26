/* thud_cell_trait() and thud_shape() in SM83 assembly. */
#include "thud_map_sm83.h"

#if THUD_KERNEL_CELL

/* A stub would double their cost. */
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
    __endasm;
}
/* clang-format on */

#endif
