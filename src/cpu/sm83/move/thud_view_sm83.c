/* Finding where a block of cells is stored, for the questions that read all of one. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_CELL

ThudView thud_kernel_viewed;

/* clang-format off */
void thud_kernel_view(void) __naked
{
    __asm
#include "thud_map_macros.inc"
#include "thud_view.inc"
    __endasm;
}
/* clang-format on */

#endif
