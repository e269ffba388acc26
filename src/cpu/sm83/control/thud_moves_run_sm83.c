/* thud_moves_run.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_RUN, ThudMoves, run);

/* clang-format off */
ThudU8 thud_moves_run(ThudMoves *moves, ThudU8 bits) __naked
{
    (void)moves;
    (void)bits;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_run.inc"
    __endasm;
}
/* clang-format on */

#endif
