/* thud_pairs_init() in SM83 assembly, for its size. */
#include "thud_pair_slots.h"

#if THUD_KERNEL_PAIRS_INIT

#include "thud_pairs_sm83.h"

static __at(sizeof(ThudPairs)) char PAIRS_BYTES;
_Static_assert(THUD_ALL_GROUPS == THUD_GAP_FAR, "one register holds both");

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_arguments.inc"
#include "thud_pairs_init.inc"
    __endasm;
}
/* clang-format on */

#endif
