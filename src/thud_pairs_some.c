#include "thud_pair_slots.h"
#include "thud_span.h"

/* Sweeps on from where the last call stopped, and returns 1 if it reached the end. */
static ThudBool sweep(ThudPairs THUD_FAR *pairs, ThudU16 max_tests)
{
    ThudPairSlot THUD_FAR *slot = pairs->resume_at;
    ThudPairSlot THUD_FAR *other = slot;
    ThudU8 reach = slot->length, gap;
    ThudGroups meets;

    while (other != pairs->resume_after) {
        reach = (ThudU8)(reach - THUD_GAP_AFTER(other));
        other = other->next;
    }
    while (slot->shape) {
        meets = THUD_SLOT_MEETS(pairs, slot);
        for (gap = THUD_GAP_AFTER(other); gap < reach; gap = THUD_GAP_AFTER(other)) {
            if (other->next->group & meets) {
                if (max_tests == 0) {
                    pairs->resume_at = slot;
                    pairs->resume_after = other;
                    return 0;
                }
                max_tests--;
                other = other->next;
                if (THUD_SPANS_MEET(slot->across, slot->breadth, other->across, other->breadth) &&
                    other->length != 0)
                    thud_pairs_append(pairs, slot->id, other->id);
            } else {
                other = other->next;
            }
            reach = (ThudU8)(reach - gap);
        }
        slot = slot->next;
        other = slot;
        reach = slot->length;
    }
    pairs->resume_at = 0;
    return 1;
}

ThudBool thud_pairs_find_some(ThudPairs THUD_FAR *pairs, ThudU16 max_tests)
{
    THUD_ASSERT(max_tests != 0, "thud_pairs_find_some: a cap of 0 would never end");
    if (!pairs->resume_at) {
        thud_pairs_prepare(pairs);
        pairs->resume_at = pairs->head.next;
        pairs->resume_after = pairs->head.next;
    }
    return sweep(pairs, max_tests);
}
