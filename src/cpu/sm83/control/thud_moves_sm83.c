/* thud_moves_update.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_CPU_SM83

#include "thud_moves_sm83.h"

_Static_assert(THUD_SWIMMING == 1 << 2 && THUD_CROUCHING == 1 << 3 && THUD_FLOATING == 1 << 4 &&
                   THUD_RUNNING == 1 << 5 && THUD_DASHING == 1 << 6,
               "moves");
_Static_assert(THUD_LANDED == 1 << 3 && THUD_ENTER_EVERY_HOLE == 1 << 2, "bits");
_Static_assert(OFFSET_OF(ThudPlatformer, state) == 2 && OFFSET_OF(ThudPlatformer, blocked) == 4,
               "state and blocked");

/* clang-format off */
ThudEvents thud_moves_update(ThudMoves *moves, ThudButtons buttons) THUD_HOT __naked
{
    (void)moves;
    (void)buttons;
    __asm
#include "thud_fields.inc"
#include "thud_moves_macros.inc"
#include "thud_moves_update.inc"
    __endasm;
}
/* clang-format on */

#endif
