/* Choosing whether to sweep in bands, from a sample of the boxes. It changes no result. */
#include "thud_pair_slots.h"
#include "thud_span.h"

#if THUD_PAIRS_BANDS

#define SAMPLES_SHIFT 3
#define MOST_NEIGHBOURS 64 /* that are looked at for one sample */
#define BANDS_COST 9       /* for each box, in tests of the plain sweep... */
#define BAND_TEST_COST 2   /* ...and for each neighbour that is left to test */
#define FEW_BROAD 8        /* boxes that may be too broad for a band */
#define LEAST_SHIFT 4

/* The narrowest bands that hold all but a few boxes. */
static ThudU8 fit_bands(const ThudPairs THUD_FAR *pairs)
{
    const ThudPairSlot THUD_FAR *slot = pairs->head.next;
    ThudU8 shift = LEAST_SHIFT, broad = 0;

    while (slot->shape) {
        if (slot->breadth > THUD_BROADEST(shift)) broad++;
        slot = slot->next;
        if (broad > FEW_BROAD) {
            shift++;
            broad = 0;
            slot = pairs->head.next;
        }
    }
    return shift;
}

/* How many tests bands of this size would save one box. A size of 0 gives the most that any can. */
static int saving_for(const ThudPairSlot THUD_FAR *slot, ThudU16 size)
{
    const ThudPairSlot THUD_FAR *other = slot;
    int reach = slot->length, saving = -BANDS_COST, left;

    for (left = MOST_NEIGHBOURS; left != 0; left--) {
        reach -= THUD_GAP_AFTER(other);
        if (reach <= 0) break;
        other = other->next;
        saving++;
        if ((ThudU16)(THUD_DIFFERENCE(other->across, slot->across) + size) < (ThudU16)(size << 1))
            saving -= BAND_TEST_COST;
    }
    return saving;
}

static ThudBool bands_pay(const ThudPairs THUD_FAR *pairs, ThudU16 size)
{
    const ThudPairSlot THUD_FAR *slot;
    unsigned stride = (unsigned)pairs->boxes >> SAMPLES_SHIFT, wait = stride >> 1;
    int saving = 0;

    for (slot = pairs->head.next; slot->shape; slot = slot->next) {
        if (wait == 0) {
            saving += saving_for(slot, size);
            wait = stride;
        }
        wait--;
    }
    return (ThudBool)(saving > 0);
}

void thud_pairs_weigh_bands(ThudPairs THUD_FAR *pairs)
{
    ThudU8 shift;

    pairs->band_shift = 0;
    if (pairs->boxes <= THUD_FEW_BOXES || bands_pay(pairs, 0) == 0) return;
    shift = fit_bands(pairs);
    if (bands_pay(pairs, (ThudU16)(1U << shift))) pairs->band_shift = shift;
}

#endif
