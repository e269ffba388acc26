/* thud_solids.c in SM83 assembly, for its size. */
#include "thud_actor.h"

#if THUD_KERNEL_SOLIDS_LIST

#include "thud_fields_sm83.h"

OFFSET(SOLIDS_WIDEST, ThudSolids, widest);
FOLLOWS(ThudSolids, widest, skirt);

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_arguments.inc"
#include "thud_solids.inc"
    __endasm;
}
/* clang-format on */

#endif
