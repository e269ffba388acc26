#include "thud_grid.h"
#include "thud_pair_slots.h"

#if !THUD_KERNEL_PAIRS_FIND

/* Low bytes rule out most neighbours, which spares an 8-bit CPU the whole test. */
static void sweep_box(ThudPairs THUD_FAR *pairs, const ThudPairSlot THUD_FAR *slot)
{
    register const ThudPairSlot THUD_FAR *other = slot;
    THUD_LOCAL ThudU8 reach, across, breadth;
    THUD_LOCAL ThudGroups meets;
    ThudU8 apart;

    reach = slot->length;
    across = (ThudU8)slot->across;
    breadth = slot->breadth;
    meets = slot->meets;
    for (;;) {
        other = other->next;
        apart = other->gap;
        if (apart >= reach) return;
        reach = (ThudU8)(reach - apart);
        THUD_PAIRS_TALLY();
        if (!(other->group & meets)) continue;
        apart = (ThudU8)((ThudU16)other->across - across);
        if (apart >= breadth) {
            apart = (ThudU8)(0U - apart);
            if (apart >= other->breadth) continue;
        }
        thud_pairs_test(pairs, slot, other);
    }
}

ThudU16 thud_pairs_find(ThudPairs THUD_FAR *pairs)
{
    const ThudPairSlot THUD_FAR *slot;

    thud_pairs_prepare(pairs);
    if (pairs->band_shift && thud_pairs_sweep_bands(pairs)) return pairs->count;
    for (slot = pairs->head.next; slot->shape; slot = slot->next) sweep_box(pairs, slot);
    return pairs->count;
}

#endif
