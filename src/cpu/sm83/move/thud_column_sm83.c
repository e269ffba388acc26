/* thud_column.c in SM83 assembly, for the other kernels. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_COLUMN

static ThudSides side;
static ThudU8 edge; /* pixels that the side has come into its row */

_Static_assert(THUD_TOP << 3 == THUD_SLOPE_CEILING && THUD_BOTTOM > THUD_TOP, "sides");

/* clang-format off */
void thud_kernel_begin_columns(void) __naked
{
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_column.inc"
    __endasm;
}
/* clang-format on */

#endif
