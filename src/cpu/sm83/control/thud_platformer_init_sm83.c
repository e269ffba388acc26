/* thud_platformer.c in SM83 assembly, for its size. */
#include "thud_platformer.h"

#if THUD_KERNEL_PLATFORMER_INIT

#include "thud_platformer_sm83.h"

static __at(sizeof(ThudPlatformer)) char HERO_BYTES;
FOLLOWS(ThudPlatformer, revision, walls_edited);
_Static_assert(OFFSET_OF(ThudPlatformer, facing) == 3 && THUD_FRESH_Y == 1 << 5, "the start");

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_arguments.inc"
#include "thud_platformer_macros.inc"
#include "thud_platformer_init.inc"
    __endasm;
}
/* clang-format on */

#endif
