/* The sweep for a scene that is long both ways, where many neighbours on the sorted axis are far
 * apart on the other. That one is cut into bands, and the boxes that start in each are chained in
 * their sorted order. A band is twice as broad as any box in it, so all that a box can meet are in
 * two chains, or in one more that holds the broader boxes. Merging those three lists the same pairs
 * in the same order as the plain sweep.
 *
 * The chains borrow each slot's `previous`, and its `hit_by` for its rank. */
#include "thud_pair_slots.h"

#if THUD_PAIRS_BANDS && !THUD_KERNEL_PAIRS_SOME

#define BANDS (1 << THUD_BAND_BITS)
#define BROAD BANDS /* the chain of the broader boxes */

#define CHAINED(slot) ((slot)->previous)
#define RANK(slot) ((slot)->hit_by)
#define LAST_RANK 255
#define LAST_PLACE 0xFFFFU

/* Higher bits are folded in so that evenly spaced boxes do not share a chain. */
static ThudU8 chain_at(ThudU16 across, ThudU8 shift)
{
    ThudU16 band = (ThudU16)(across >> shift);

    return (ThudU8)((band ^ (band >> THUD_BAND_BITS)) & (BANDS - 1));
}

static ThudU8 chain_of(const ThudPairSlot THUD_FAR *slot, ThudU8 shift)
{
    if (slot->breadth > THUD_BROADEST(shift)) return BROAD;
    return chain_at((ThudU16)slot->across, shift);
}

/* The first box is nobody's neighbour, so it needs no rank and leaves one for the tail. */
static void chain_boxes(ThudPairs THUD_FAR *pairs, ThudPairSlot THUD_FAR **first)
{
    ThudPairSlot THUD_FAR *slot = &pairs->tail;
    ThudPairSlot THUD_FAR *before = slot->previous;
    ThudU16 place = LAST_PLACE;
    ThudU8 shift = pairs->band_shift, rank = LAST_RANK, chain;

    for (chain = 0; chain <= BROAD; chain++) first[chain] = slot;
    RANK(slot) = LAST_RANK;
    slot->place = LAST_PLACE;
    while (before->shape) {
        slot = before;
        before = slot->previous;
        place = (ThudU16)(place - THUD_GAP_AFTER(slot));
        rank = (ThudU8)(rank - 1);
        slot->place = place;
        RANK(slot) = rank;
        chain = chain_of(slot, shift);
        CHAINED(slot) = first[chain];
        first[chain] = slot;
    }
}

static void meet(ThudPairs THUD_FAR *pairs, const ThudPairSlot THUD_FAR *slot,
                 const ThudPairSlot THUD_FAR *other)
{
    THUD_PAIRS_TALLY();
    if (other->group & slot->meets) thud_pairs_test(pairs, slot, other);
}

/* Meets the neighbours that start before `end`, in the chains that a box can reach. */
static void meet_chains(ThudPairs THUD_FAR *pairs, const ThudPairSlot THUD_FAR *slot, ThudU16 end,
                        ThudPairSlot THUD_FAR *const *first)
{
    const ThudPairSlot THUD_FAR *low;
    const ThudPairSlot THUD_FAR *high;
    const ThudPairSlot THUD_FAR *broad = first[BROAD];
    const ThudPairSlot THUD_FAR *other;
    ThudU8 shift = pairs->band_shift, chain;

    chain = chain_at((ThudU16)((ThudU16)slot->across - THUD_BROADEST(shift) + 1U), shift);
    low = first[chain];
    chain = chain_at((ThudU16)((ThudU16)slot->across + (ThudU16)slot->breadth - 1U), shift);
    high = first[chain];
    for (;;) {
        other = RANK(low) < RANK(high) ? low : high;
        if (RANK(broad) < RANK(other)) other = broad;
        if (other->place >= end) return;
        if (other == low) low = CHAINED(other);
        if (other == high) high = CHAINED(other);
        if (other == broad) broad = CHAINED(other);
        meet(pairs, slot, other);
    }
}

ThudBool thud_pairs_sweep_bands(ThudPairs THUD_FAR *pairs)
{
    ThudPairSlot THUD_FAR *first[BANDS + 1];
    ThudPairSlot THUD_FAR *before = &pairs->head;
    ThudPairSlot THUD_FAR *slot;
    const ThudPairSlot THUD_FAR *other;
    ThudU16 end;
    ThudU8 chain;

    if (pairs->band_shift == THUD_BANDS_IN_DOUBT) thud_pairs_weigh_bands(pairs);
    if (!pairs->band_shift) return 0;
    chain_boxes(pairs, first);
    for (slot = before->next; slot->shape; slot = slot->next) {
        chain = chain_of(slot, pairs->band_shift);
        first[chain] = CHAINED(slot);
        slot->previous = before;
        before = slot;
        end = (ThudU16)(slot->place + (ThudU16)slot->length);
        if (chain == BROAD)
            for (other = slot->next; other->place < end; other = other->next)
                meet(pairs, slot, other);
        else if (slot->next->place < end)
            meet_chains(pairs, slot, end, first);
    }
    return 1;
}

#endif
