/* thud_hill() in SM83 assembly: the walk is the one that thud_embedded() makes. */
#include "thud_ask_sm83.h"

#if THUD_SLOPES && THUD_KERNEL_HILL

/* clang-format off */
ThudBool thud_hill(const ThudBody *body, const ThudMap *map, ThudS16 col, ThudS16 row,
                   ThudS16 head_row, ThudS16 feet_row) __naked
{
    (void)body;
    (void)map;
    (void)col;
    (void)row;
    (void)head_row;
    (void)feet_row;
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_hill.inc"
    __endasm;
}
/* clang-format on */

#endif
