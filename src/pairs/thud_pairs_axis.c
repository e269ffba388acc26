#include "thud_pairs_axis.h"

#if !THUD_KERNEL_PAIRS_AXIS

/* The choice of bands is reviewed at every look that finds a crowd or finds them in use, and at
 * every fourth. */
#define DOUBT_BANDS(pairs) ((pairs)->band_shift = THUD_BANDS_IN_DOUBT)

/* Lanes are 16 px wide. Higher bits are folded in so that evenly spaced boxes do not share one. */
static ThudU8 lane(ThudU16 coordinate)
{
    ThudU8 high = (ThudU8)(coordinate >> 8);
    ThudU8 low = (ThudU8)coordinate;

    return (ThudU8)(((low >> 4) ^ ((high & 1) << 4) ^ (high >> 1) ^ (high >> 6)) &
                    (THUD_AXIS_LANES - 1));
}

/* How many pairs of boxes start in the same lane of an axis. */
static ThudU16 crowding(const ThudPairs THUD_FAR *pairs, ThudBool by_y)
{
    ThudU8 counts[THUD_AXIS_LANES];
    const ThudPairSlot THUD_FAR *slot;
    ThudU16 total = 0;
    ThudU8 i;

    for (i = 0; i < THUD_AXIS_LANES; i++) counts[i] = 0;
    for (slot = pairs->head.next; slot->shape; slot = slot->next) {
        i = lane((ThudU16)(by_y ? THUD_SLOT_BOX(slot)->y : THUD_SLOT_BOX(slot)->x));
        total = (ThudU16)(total + (ThudU16)counts[i]);
        counts[i] = (ThudU8)(counts[i] + 1);
    }
    return total;
}

static ThudBool is_crowded(const ThudPairSlot THUD_FAR *slot)
{
    ThudU8 reach = slot->length, gap, neighbours;

    for (neighbours = THUD_AXIS_CROWD; neighbours != 0; neighbours--) {
        gap = THUD_GAP_AFTER(slot);
        if (gap >= reach) return 0;
        reach = (ThudU8)(reach - gap);
        slot = slot->next;
    }
    return 1;
}

ThudBool thud_pairs_review_axis(ThudPairs THUD_FAR *pairs) THUD_FOR_KERNEL
{
    const ThudPairSlot THUD_FAR *slot;
    ThudU16 here;
    ThudU8 id = pairs->probe;

    pairs->wait = THUD_AXIS_LOOK_WAIT;
#if THUD_PAIRS_BANDS
    if (pairs->band_shift || (pairs->boxes > THUD_FEW_BOXES && (id & 3) == 0)) DOUBT_BANDS(pairs);
#endif
    if (pairs->boxes <= THUD_AXIS_CROWD) return 0;
    pairs->probe = (ThudU8)(id + THUD_AXIS_PROBE_STEP);
    while (id >= pairs->slot_count) id = (ThudU8)(id >> 1);
    slot = &pairs->slots[id];
    if (slot->length == 0) slot = pairs->head.next;
    if (!is_crowded(slot)) return 0;
#if THUD_PAIRS_BANDS
    if (pairs->boxes > THUD_FEW_BOXES) DOUBT_BANDS(pairs);
#endif

    /* The other axis must be a quarter better, or a square scene would keep changing. */
    pairs->wait = THUD_AXIS_WEIGH_WAIT;
    here = crowding(pairs, pairs->by_y);
    if (crowding(pairs, (ThudBool)!pairs->by_y) >= (ThudU16)(here - (here >> 2))) return 0;
    pairs->by_y = (ThudBool)!pairs->by_y;
    return 1;
}

#endif
