#include "thud_pair_slots.h"

#if THUD_CPU_SM83
#include "thud_pairs_sm83.h"

/* Scratch for one call, which is why an interrupt handler must not search. */
static ThudU8 cursor[4];
static ThudU8
    lone_sieve[2]; /* the low byte of the lone box's last column, and its width less one */
static ThudBool lone_again;

/* clang-format off */
ThudU16 thud_pairs_find(ThudPairs *pairs) THUD_HOT __naked
{
    (void)pairs;
    __asm
#include "thud_pairs_macros.inc"
#include "thud_fields.inc"
#include "thud_pairs_find.inc"
#include "thud_pairs_lone.inc"
#include "thud_pairs_elect.inc"
    __endasm;
}
/* clang-format on */

#endif
