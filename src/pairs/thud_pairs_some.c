/* A round stands at the box pairs->resume_at, which has met its neighbours up to
 * pairs->resume_after. A full list ends it. */
#include "thud_pair_slots.h"

#if !THUD_KERNEL_PAIRS_SOME

ThudBool thud_pairs_find_some(ThudPairs THUD_FAR *pairs, ThudU16 max_tests)
{
    ThudPairSlot THUD_FAR *slot;
    ThudPairSlot THUD_FAR *other;
    ThudU8 reach;

    THUD_ASSERT(max_tests != 0, "thud_pairs_find_some: a cap of 0 would never end");
    if (!pairs->resume_at) {
        thud_pairs_prepare(pairs);
        pairs->resume_at = pairs->head.next;
        pairs->resume_after = pairs->head.next;
    }
    slot = pairs->resume_at;
    reach = slot->length;
    for (other = slot; other != pairs->resume_after; other = other->next)
        reach = (ThudU8)(reach - other->next->gap);
    other = other->next;
    while (slot->shape && !pairs->full) {
        if (other->gap >= reach) {
            slot = slot->next;
            reach = slot->length;
            other = slot;
        } else {
            reach = (ThudU8)(reach - other->gap);
            if (other->group & slot->meets) {
                if (max_tests == 0) {
                    pairs->resume_at = slot;
                    pairs->resume_after = other->previous;
                    return 0;
                }
                max_tests--;
                thud_pairs_test(pairs, slot, other);
            }
        }
        other = other->next;
    }
    pairs->resume_at = 0;
    return 1;
}

#endif
