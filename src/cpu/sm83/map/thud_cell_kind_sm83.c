/* thud_kind_at() and thud_cell_kind() in SM83 assembly. */
#include "thud_map_sm83.h"

#if THUD_KERNEL_CELL

/* A stub would double their cost. */
#if THUD_BANKS
#pragma codeseg HOME
#endif

/* clang-format off */
ThudKind thud_kind_at(const ThudMap *map, ThudS16 x, ThudS16 y) __naked
{
    (void)map;
    (void)x;
    (void)y;
    __asm
#include "thud_map_macros.inc"
#include "thud_cell_kind.inc"
    __endasm;
}
/* clang-format on */

#endif
