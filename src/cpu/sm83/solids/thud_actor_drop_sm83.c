/* thud_actor_drop.c in SM83 assembly, for its size. */
#include "thud_actor.h"

#if THUD_KERNEL_ACTOR_DROP

#include "thud_fields_sm83.h"

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_actor_drop.inc"
    __endasm;
}
/* clang-format on */

#endif
