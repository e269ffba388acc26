/* thud_pairs_table.c in SM83 assembly, for its size. */
#include "thud_pair_slots.h"

#if THUD_KERNEL_PAIRS_TABLE

#include "thud_pairs_sm83.h"

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_arguments.inc"
#include "thud_pairs_table.inc"
    __endasm;
}
/* clang-format on */

#endif
