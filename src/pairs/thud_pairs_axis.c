/* Choosing the axis. Counting tests would slow the sweep, so one box is looked at now and then,
 * and the whole scene is weighed only when that box has a crowd within its length. */
#include "thud_pair_slots.h"

#define CROWD 8       /* neighbours */
#define LOOK_WAIT 7   /* searches between looks */
#define WEIGH_WAIT 63 /* and after weighing */
#define PROBE_STEP 37 /* odd, so that every id has its turn */
#define LANES 32

/* The choice of bands is reviewed at every look that finds a crowd or finds them in use, and at
 * every fourth. */
#define DOUBT_BANDS(pairs) ((pairs)->band_shift = THUD_BANDS_IN_DOUBT)

/* Lanes are 16 px wide. Higher bits are folded in so that evenly spaced boxes do not share one. */
static ThudU8 lane(ThudU16 coordinate)
{
    ThudU8 high = (ThudU8)(coordinate >> 8);
    ThudU8 low = (ThudU8)coordinate;

    return (ThudU8)(((low >> 4) ^ ((high & 1) << 4) ^ (high >> 1) ^ (high >> 6)) & (LANES - 1));
}

/* How many pairs of boxes start in the same lane of an axis. */
static ThudU16 crowding(const ThudPairs THUD_FAR *pairs, ThudBool by_y)
{
    ThudU8 counts[LANES];
    const ThudPairSlot THUD_FAR *slot;
    ThudU16 total = 0;
    ThudU8 i;

    for (i = 0; i < LANES; i++) counts[i] = 0;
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

    for (neighbours = CROWD; neighbours != 0; neighbours--) {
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

    pairs->wait = LOOK_WAIT;
#if THUD_PAIRS_BANDS
    if (pairs->band_shift || (pairs->boxes > THUD_FEW_BOXES && (id & 3) == 0)) DOUBT_BANDS(pairs);
#endif
    if (pairs->boxes <= CROWD) return 0;
    pairs->probe = (ThudU8)(id + PROBE_STEP);
    while (id >= pairs->slot_count) id = (ThudU8)(id >> 1);
    slot = &pairs->slots[id];
    if (slot->length == 0) slot = pairs->head.next;
    if (!is_crowded(slot)) return 0;
#if THUD_PAIRS_BANDS
    if (pairs->boxes > THUD_FEW_BOXES) DOUBT_BANDS(pairs);
#endif

    /* The other axis must be a quarter better, or a square scene would keep changing. */
    pairs->wait = WEIGH_WAIT;
    here = crowding(pairs, pairs->by_y);
    if (crowding(pairs, (ThudBool)!pairs->by_y) >= (ThudU16)(here - (here >> 2))) return 0;
    pairs->by_y = (ThudBool)!pairs->by_y;
    return 1;
}
