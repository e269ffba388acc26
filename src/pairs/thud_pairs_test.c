#include "thud_pair_slots.h"
#include "thud_span.h"

#if !THUD_KERNEL_PAIRS_SOME

void thud_pairs_test(ThudPairs THUD_FAR *pairs, const ThudPairSlot THUD_FAR *slot,
                     const ThudPairSlot THUD_FAR *other)
{
    if (THUD_SPANS_MEET(slot->across, slot->breadth, other->across, other->breadth) &&
        other->length != 0)
        thud_pairs_append(pairs, slot->id, other->id);
}

#endif
