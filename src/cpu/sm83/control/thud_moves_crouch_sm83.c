/* The frames of thud_moves_crouch() in which the box keeps its size, in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_CROUCH, ThudMoves, crouch);
OFFSET(MOVES_CROUCHED, ThudMoves, crouched);
FOLLOWS(ThudMoves, stand_wait, crouched);
FIRST_FIELD(ThudCrouchSettings, speed);

/* clang-format off */
ThudU8 thud_moves_crouch_on(ThudMoves *moves, ThudU8 plan) __naked
{
    (void)moves;
    (void)plan;
    __asm
#include "thud_fields.inc"
#include "thud_moves_macros.inc"
#include "thud_moves_crouch.inc"
    __endasm;
}
/* clang-format on */

#endif
