/* The arithmetic of aiming in SM83 assembly. */
#include "thud_angle.h"

#if THUD_CPU_SM83

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_angle.inc"
    __endasm;
}
/* clang-format on */

#endif
