#include "thud_pair_slots.h"

#if THUD_CPU_SM83
#include "thud_pairs_sm83.h"

/* Scratch for one call, which is why an interrupt handler must not search. */
static ThudU8 cursor[4], own[4], tests[2], passed[3];

/* clang-format off */
ThudBool thud_pairs_find_some(ThudPairs *pairs, ThudU16 max_tests) THUD_HOT __naked
{
    (void)pairs;
    (void)max_tests;
    __asm
#include "thud_pairs_macros.inc"
#include "thud_pairs_some.inc"
    __endasm;
}
/* clang-format on */

#endif
