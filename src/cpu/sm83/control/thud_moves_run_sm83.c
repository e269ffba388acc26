/* thud_moves_run() in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_RUN, ThudMoves, run);

/* clang-format off */
ThudU8 thud_moves_run(ThudMoves *moves, ThudU8 plan) __naked
{
    (void)moves;
    (void)plan;
    __asm
#include "thud_fields.inc"
#include "thud_moves_macros.inc"
#include "thud_moves_run.inc"
    __endasm;
}
/* clang-format on */

#endif
