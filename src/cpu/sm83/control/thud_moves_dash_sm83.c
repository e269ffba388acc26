/* The frames of thud_moves_dash() between dashes, and thud_moves_dash_speed(), in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_DUE, ThudMoves, due);
OFFSET(MOVES_COOLDOWN, ThudMoves, cooldown);
OFFSET(MOVES_DASH_LEFT, ThudMoves, dash_left);
FOLLOWS(ThudMoves, dash_left, dash_way);
FOLLOWS(ThudMoves, dash_speed, dash_left);
FOLLOWS(ThudBody, fy, vy);

/* clang-format off */
ThudU8 thud_moves_dash_on(ThudMoves *moves, ThudU8 buttons) __naked
{
    (void)moves;
    (void)buttons;
    __asm
#include "thud_fields.inc"
#include "thud_moves_macros.inc"
#include "thud_moves_dash.inc"
    __endasm;
}
/* clang-format on */

#endif
