/* thud_moves_drift() in SM83 assembly. */
#include "thud_moves.h"

#if THUD_CPU_SM83

#include "thud_moves_sm83.h"

/* clang-format off */
ThudEvents thud_moves_drift(ThudMoves *moves, ThudPlan plan) THUD_HOT __naked
{
    (void)moves;
    (void)plan;
    __asm
#include "thud_fields.inc"
#include "thud_moves_macros.inc"
#include "thud_moves_drift.inc"
    __endasm;
}
/* clang-format on */

#endif
