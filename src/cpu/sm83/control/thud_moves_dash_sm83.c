/* thud_moves_dash.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_DASH, ThudMoves, dash);
OFFSET(MOVES_DUE, ThudMoves, due);
OFFSET(MOVES_COOLDOWN, ThudMoves, cooldown);
OFFSET(MOVES_DASH_WAY, ThudMoves, dash_way);
OFFSET(MOVES_DASH_LEFT, ThudMoves, dash_left);
OFFSET(DASH_AIR_DASHES, ThudDashSettings, air_dashes);
OFFSET(DASH_EIGHT_WAYS, ThudDashSettings, eight_ways);
FOLLOWS(ThudMoves, dash_way, cooldown);
FOLLOWS(ThudMoves, dash_left, dash_way);
FOLLOWS(ThudMoves, dash_speed, dash_left);
FIRST_FIELD(ThudDashSettings, speed);
FOLLOWS(ThudDashSettings, distance, speed);
FOLLOWS(ThudDashSettings, cooldown, distance);

/* clang-format off */
ThudU8 thud_moves_dash(ThudMoves *moves, ThudU8 bits) __naked
{
    (void)moves;
    (void)bits;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_dash.inc"
    __endasm;
}
/* clang-format on */

#endif
