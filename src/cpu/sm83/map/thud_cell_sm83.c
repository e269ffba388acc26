/* Reading one cell in SM83 assembly, for the other kernels.
 *
 *   thud_cell_read.inc     a cell's stored kind, its edit and its trait
 *   thud_cell_locate.inc   where a cell is stored
 *   thud_cell_wrap.inc     cells past an edge */
#include "thud_map_sm83.h"

#if THUD_KERNEL_CELL

#if THUD_BANKS
#pragma codeseg HOME
#endif

#if THUD_BANKS && !MAP_IN_METATILES
ThudU8 thud_kernel_peeked_bank;
#endif

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_map_macros.inc"
#include "thud_cell_wrap.inc"
#include "thud_cell_read.inc"
#include "thud_cell_locate.inc"
    __endasm;
}
/* clang-format on */

#endif
