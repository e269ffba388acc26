/* thud_moves_update.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

_Static_assert(THUD_SWIMMING == 1 << 2 && THUD_CROUCHING == 1 << 3 && THUD_FLOATING == 1 << 4 &&
                   THUD_RUNNING == 1 << 5 && THUD_DASHING == 1 << 6,
               "moves");
_Static_assert(THUD_LANDED == 1 << 3 && THUD_USES_SURFACES == 1 << 1, "bits");

ThudU8 thud_moves_frame[6];

/* clang-format off */
ThudEvents thud_moves_update(ThudMoves *moves, ThudButtons buttons) THUD_HOT __naked
{
    (void)moves;
    (void)buttons;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_update.inc"
    __endasm;
}
/* clang-format on */

#endif
