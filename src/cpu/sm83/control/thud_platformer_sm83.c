/* The platformer in SM83 assembly. Each part has the name of the C that it replaces. */
#include "thud_platformer.h"

#if THUD_CPU_SM83

#include "thud_platformer_sm83.h"

_Static_assert(THUD_IN_AIR == 0 && THUD_ON_GROUND == 1 && THUD_ON_LADDER == 2, "states");
_Static_assert(THUD_STEP_RUN == 1 << 7 && THUD_STEP_MOVE == 1 << 5 && THUD_JUMPED == 1, "plan");
_Static_assert(THUD_BUTTON_JUMP == 1 << 4 && THUD_ZONE_LADDER == 1 << 1, "bits");
_Static_assert(THUD_SLOPE_LEFT == 1 << 4 && THUD_SLOPES_FOLLOW == 0, "slopes");
_Static_assert(THUD_SLOPE_FULL == 1 << 6 && THUD_SLOPE_LOW == 1 << 7, "gradients");

#if THUD_KERNEL_PLATFORMER_CELLS
/* Scratch for one look at the cells, and for one bump. */
static ThudU8 look[5];
static ThudU8 shifts[2], misfit;
#define _box_rows _misfit
#endif

/* clang-format off */
ThudEvents thud_platformer_update(ThudPlatformer *hero, ThudButtons buttons) THUD_HOT __naked
{
    (void)hero;
    (void)buttons;
    __asm
#include "thud_fields.inc"
#include "thud_platformer_macros.inc"
#include "thud_platformer_step.inc"
#include "thud_platformer_jump.inc"
#include "thud_platformer_body.inc"
#if THUD_KERNEL_PLATFORMER_CELLS
#include "thud_platformer_cells.inc"
#include "thud_platformer_bump.inc"
#if THUD_LADDERS || THUD_DROPS
#include "thud_platformer_drop.inc"
#endif
#if THUD_LADDERS
#include "thud_platformer_ladder.inc"
#include "thud_platformer_top.inc"
#endif
#else
#include "thud_platformer_shims.inc"
#endif
#if THUD_HILLS_CHANGE && THUD_KERNEL_PLATFORMER_FREE
#include "thud_platformer_free.inc"
#elif THUD_HILLS_CHANGE
free:   CALL_C  _thud_platformer_free
        ret
#endif
    __endasm;
}
/* clang-format on */

#endif
