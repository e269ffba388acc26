/* The frames of thud_moves_swim() that only paddle, in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_SWIM, ThudMoves, swim);
OFFSET(SWIM_SINK, ThudSwimSettings, sink);
FIRST_FIELD(ThudSwimSettings, speed);
FOLLOWS(ThudSwimSettings, accel, speed);

/* clang-format off */
ThudU8 thud_moves_swim_on(ThudMoves *moves, ThudU8 buttons) __naked
{
    (void)moves;
    (void)buttons;
    __asm
#include "thud_fields.inc"
#include "thud_moves_macros.inc"
#include "thud_moves_swim.inc"
    __endasm;
}
/* clang-format on */

#endif
