/* thud_platformer_actor.c in SM83 assembly, for its size. */
#include "thud_platformer.h"

#if THUD_KERNEL_PLATFORMER_INIT

#include "thud_platformer_sm83.h"

FOLLOWS(ThudActorCalls, shove, move);
FOLLOWS(ThudActorCalls, drop, shove);
FOLLOWS(ThudActorCalls, touching, drop);

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_arguments.inc"
#include "thud_platformer_actor.inc"
    __endasm;
}
/* clang-format on */

#endif
