/* thud_angle_to() in SM83 assembly. */
#include "thud_angle.h"

#if THUD_CPU_SM83
#include "thud_arctangents.h"

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_angle_to.inc"
    __endasm;
}
/* clang-format on */

#endif
