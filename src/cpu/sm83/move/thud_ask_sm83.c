/* What the questions about a box are made of, in SM83 assembly: its cells, slopes and hills. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_CELL

ThudAsk thud_kernel_ask;

/* clang-format off */
void thud_kernel_read(void) __naked
{
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_ask.inc"
    __endasm;
}
/* clang-format on */

#endif
