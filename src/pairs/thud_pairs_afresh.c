/* A radix sort, for a new scene, a new axis or many teleports, where insertion would be quadratic.
 */
#include "thud_pair_slots.h"
#include "thud_span.h"

#define DIGIT_BITS 4
#define DIGITS (1 << DIGIT_BITS)

static void sort_by_digit(ThudPairs THUD_FAR *pairs, ThudU8 shift)
{
    ThudPairSlot THUD_FAR *piles[DIGITS];
    ThudPairSlot THUD_FAR *slot;
    ThudPairSlot THUD_FAR *last = &pairs->head;
    ThudU8 digit;

    for (digit = 0; digit < DIGITS; digit++) piles[digit] = 0;
    for (slot = pairs->tail.previous; slot->shape; slot = slot->previous) {
        digit = (ThudU8)((THUD_UNSIGNED(THUD_SLOT_ALONG(pairs, slot)) >> shift) & (DIGITS - 1));
        slot->next = piles[digit];
        piles[digit] = slot;
    }
    for (digit = 0; digit < DIGITS; digit++) {
        for (slot = piles[digit]; slot; slot = slot->next) {
            last->next = slot;
            slot->previous = last;
            last = slot;
        }
    }
    last->next = &pairs->tail;
    pairs->tail.previous = last;
}

void thud_pairs_sort_afresh(ThudPairs THUD_FAR *pairs)
{
    ThudU8 shift;

    for (shift = 0; shift < 16; shift = (ThudU8)(shift + DIGIT_BITS)) sort_by_digit(pairs, shift);
}
