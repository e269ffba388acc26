/* thud_moves_momentum.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(HERO_KEEPING, ThudPlatformer, keeping);
OFFSET(SURFACE_BELT_X, ThudSurface, belt_x);

/* clang-format off */
ThudU8 thud_moves_keep_speed(ThudMoves *moves, ThudU8 bits) __naked
{
    (void)moves;
    (void)bits;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_momentum.inc"
    __endasm;
}
/* clang-format on */

#endif
