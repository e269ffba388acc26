/* thud_bullets_aim.c in SM83 assembly. */
#include "thud/bullets.h"

#if THUD_KERNEL_BULLETS_AIM
#include "thud_angle.h"

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_bullets_aim.inc"
    __endasm;
}
/* clang-format on */

#endif
