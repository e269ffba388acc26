/* thud_moves_drift.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_PUSH_X, ThudMoves, push_x);
OFFSET(MOVES_PUSH_Y, ThudMoves, push_y);

/* clang-format off */
ThudU8 thud_moves_drift(ThudMoves *moves, ThudU8 bits) __naked
{
    (void)moves;
    (void)bits;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_drift.inc"
    __endasm;
}
/* clang-format on */

#endif
