/* thud_moves_tread(), and the frames of thud_moves_feel() by a plain wall, in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_LAST_KIND, ThudMoves, last_kind);
FOLLOWS(ThudMoves, last_surface, last_kind);
FOLLOWS(ThudSurface, belt_x, pace);
_Static_assert(sizeof(ThudKind) == 2, "kinds");

/* clang-format off */
ThudU8 thud_moves_tread(ThudMoves *moves, ThudU8 plan) __naked
{
    (void)moves;
    (void)plan;
    __asm
#include "thud_fields.inc"
#include "thud_moves_macros.inc"
#include "thud_moves_surfaces.inc"
    __endasm;
}
/* clang-format on */

#endif
