/* thud_moves_steer.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

/* Scratch: run_speed to air_friction of a ThudPlatformerSettings. */
static ThudFix feel[5];

/* clang-format off */
void thud_moves_steer(const ThudMoves *moves, const ThudRunSettings *pace) __naked
{
    (void)moves;
    (void)pace;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_steer.inc"
    __endasm;
}
/* clang-format on */

#endif
