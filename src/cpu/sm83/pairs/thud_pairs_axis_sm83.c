/* thud_pairs_axis.c in SM83 assembly. */
#include "thud_pairs_axis.h"

#if THUD_CPU_SM83
#include "thud_pairs_sm83.h"

_Static_assert(THUD_AXIS_LANES == 32, "lanes");

static ThudU8 length; /* of the box that is looked at */

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_pairs_axis.inc"
    __endasm;
}
/* clang-format on */

#endif
