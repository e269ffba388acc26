/* thud_platformer_step.c and thud_platformer_jump.c in SM83 assembly. */
#include "thud_platformer.h"

#if THUD_CPU_SM83

#include "thud_platformer_sm83.h"

_Static_assert(THUD_IN_AIR == 0 && THUD_ON_GROUND == 1 && THUD_ON_LADDER == 2, "states");
_Static_assert(THUD_STEP_RUN == 1 && THUD_STEP_FALL == 2 && THUD_BUTTON_JUMP == 1 << 4, "bits");

/* clang-format off */
ThudEvents thud_platformer_update(ThudPlatformer *hero, ThudButtons buttons) THUD_HOT __naked
{
    (void)hero;
    (void)buttons;
    __asm
#include "thud_fields.inc"
#include "thud_platformer_step.inc"
#include "thud_platformer_jump.inc"
    __endasm;
}
/* clang-format on */

#endif
