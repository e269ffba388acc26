/* thud_platformer_knock.c in SM83 assembly, for its size. */
#include "thud_platformer.h"

#if THUD_KERNEL_PLATFORMER

#include "thud_platformer_sm83.h"

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_arguments.inc"
#include "thud_platformer_knock.inc"
    __endasm;
}
/* clang-format on */

#endif
