/* thud_moves_openings.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

_Static_assert(THUD_ENTER_GAPS == 1 && THUD_ENTER_HOLES == THUD_BUTTON_DOWN >> 2, "bits");

/* Scratch: the side by which it would go in. */
static ThudSides way_in;

/* clang-format off */
ThudU8 thud_moves_try_openings(ThudMoves *moves, ThudU8 bits) __naked
{
    (void)moves;
    (void)bits;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_openings.inc"
    __endasm;
}
/* clang-format on */

#endif
