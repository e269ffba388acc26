/* thud_moves_crouch.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_CROUCH, ThudMoves, crouch);
OFFSET(MOVES_STANDING, ThudMoves, standing);
OFFSET(MOVES_STAND_WAIT, ThudMoves, stand_wait);
OFFSET(MOVES_RESIZE_ACTOR, ThudMoves, resize_actor);
OFFSET(CROUCH_HEIGHT, ThudCrouchSettings, height);
FOLLOWS(ThudMoves, crouched, standing);
FOLLOWS(ThudMoves, stand_wait, crouched);
FOLLOWS(ThudMoves, stand_place, stand_wait);
FIRST_FIELD(ThudCrouchSettings, speed);

/* clang-format off */
ThudU8 thud_moves_crouch(ThudMoves *moves, ThudU8 bits) __naked
{
    (void)moves;
    (void)bits;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_crouch.inc"
    __endasm;
}
/* clang-format on */

#endif
