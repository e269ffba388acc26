/* thud_moves_float.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_FLOATING, ThudMoves, floating);
FIRST_FIELD(ThudFloatSettings, speed);
FOLLOWS(ThudFloatSettings, frames, speed);

/* clang-format off */
ThudU8 thud_moves_float(ThudMoves *moves, ThudU8 bits) __naked
{
    (void)moves;
    (void)bits;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_float.inc"
    __endasm;
}
/* clang-format on */

#endif
