/* thud_moves_steer.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_CPU_SM83

#include "thud_moves_sm83.h"

/* clang-format off */
void thud_moves_steer(const ThudMoves *moves, const ThudRunSettings *pace) THUD_HOT __naked
{
    (void)moves;
    (void)pace;
    __asm
#include "thud_fields.inc"
#include "thud_moves_macros.inc"
#include "thud_moves_steer.inc"
    __endasm;
}
/* clang-format on */

#endif
