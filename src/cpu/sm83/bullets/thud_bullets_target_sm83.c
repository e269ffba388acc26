/* thud_bullets_set_target() in SM83 assembly. */
#include "thud/bullets.h"

#if THUD_SM83_UNCHECKED
#include "thud_bullets_sm83.h"

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_bullets_target.inc"
    __endasm;
}
/* clang-format on */

#endif
