#include "thud_pair_slots.h"

#if THUD_CPU_SM83
#include "thud_pairs_sm83.h"

/* Scratch for one call, which is why an interrupt handler must not search. */
static ThudU8 axis_offset;

/* clang-format off */
void thud_pairs_prepare(ThudPairs *pairs) THUD_HOT __naked
{
    (void)pairs;
    __asm
#include "thud_pairs_macros.inc"
#include "thud_pairs_sort.inc"
#include "thud_pairs_sink.inc"
    __endasm;
}
/* clang-format on */

#endif
