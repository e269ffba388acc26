/* The part of thud_cell_take.inc that runs with a level's bank switched in. */
#include "thud_map_sm83.h"

#if THUD_EDITS && THUD_KERNEL_CELL_TAKE && THUD_BANKS

#pragma codeseg HOME

static ThudU8 game_bank;

/* clang-format off */
void thud_kernel_skim(void) __naked
{
    __asm
#include "thud_map_macros.inc"
#include "thud_skim.inc"
    __endasm;
}
/* clang-format on */

#endif
