/* thud_moves_swim.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

FIRST_FIELD(ThudSwimSettings, speed);
FOLLOWS(ThudSwimSettings, accel, speed);
FOLLOWS(ThudSwimSettings, stroke, sink);
_Static_assert(THUD_SPLASHED == 1 << 7, "bits");

/* clang-format off */
ThudU8 thud_moves_swim(ThudMoves *moves, ThudU8 bits) __naked
{
    (void)moves;
    (void)bits;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_swim.inc"
    __endasm;
}
/* clang-format on */

#endif
