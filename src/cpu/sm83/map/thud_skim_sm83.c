/* The part of thud_cell_take.inc that runs with a level's bank switched in. */
#include "thud_cell_take_sm83.h"

#if THUD_EDITS && THUD_KERNEL_CELL_TAKE && THUD_BANKS && !MAP_IN_METATILES

#pragma codeseg HOME

/* SKIM from `skim_on`. Out: carry if there is none. Clobbers: d. */
/* clang-format off */
void thud_kernel_skim(void) __naked
{
    __asm
#include "thud_map_macros.inc"
#include "thud_skim.inc"
        ld      a, (TAKE(BANK))
        SWITCH_UNLESS_0
        jr      skim_on
        SKIM    skimmed
        scf
skimmed:
        ld      d, a
        ld      a, (TAKE(GAME_BANK))
        SWITCH_BANK
        ld      a, d
        ret
    __endasm;
}
/* clang-format on */

#endif
