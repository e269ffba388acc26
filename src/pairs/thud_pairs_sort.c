#include "thud_pair_slots.h"
#include "thud_span.h"

#if !THUD_KERNEL_PAIRS_SORT

static ThudU8 gap_between(ThudS16 from, ThudS16 to)
{
    ThudU16 gap = THUD_DIFFERENCE(to, from);

    return (ThudU8)(gap < THUD_GAP_FAR ? gap : THUD_GAP_FAR);
}

/* Moves a slot back among the sorted ones before it, and returns how many it passed. */
static ThudU16 sink(const ThudPairs THUD_FAR *pairs, ThudPairSlot THUD_FAR *slot, ThudS16 along)
{
    ThudPairSlot THUD_FAR *before = slot->previous;
    ThudPairSlot THUD_FAR *after;
    ThudU16 steps = 0;

    before->next = slot->next;
    slot->next->previous = before;
    do {
        after = before;
        before = after->previous;
        steps++;
        THUD_PAIRS_TALLY();
    } while (before->shape && THUD_SLOT_ALONG(pairs, before) > along);
    before->next = slot;
    slot->previous = before;
    slot->next = after;
    after->previous = slot;
    after->gap = gap_between(along, THUD_SLOT_ALONG(pairs, after));
    if (before->shape) slot->gap = gap_between(THUD_SLOT_ALONG(pairs, before), along);
    return steps;
}

/* Each copies a slot's box into it, and returns where that starts on the sorted axis. */
static ThudS16 read_by_x(register ThudPairSlot THUD_FAR *slot)
{
    register const ThudBox THUD_FAR *box = THUD_SLOT_BOX(slot);

    slot->across = box->y;
    slot->length = box->w;
    slot->breadth = box->h;
    return box->x;
}

static ThudS16 read_by_y(register ThudPairSlot THUD_FAR *slot)
{
    register const ThudBox THUD_FAR *box = THUD_SLOT_BOX(slot);

    slot->across = box->x;
    slot->length = box->h;
    slot->breadth = box->w;
    return box->y;
}

/* Returns 0 if it gave up. */
static ThudBool sort(ThudPairs THUD_FAR *pairs)
{
    register ThudPairSlot THUD_FAR *slot = pairs->head.next;
    ThudPairSlot THUD_FAR *next;
    ThudS16 along, farthest = -32767 - 1;
    ThudU16 steps = 0;
    ThudBool by_y = pairs->by_y;

    while (slot->shape) {
        if (by_y)
            along = read_by_y(slot);
        else
            along = read_by_x(slot);
        if (along >= farthest) {
            slot->gap = gap_between(farthest, along);
            farthest = along;
            slot = slot->next;
        } else {
            next = slot->next;
            steps = (ThudU16)(steps + sink(pairs, slot, along));
            if (steps > (ThudU16)(pairs->boxes << THUD_SORT_STEPS_SHIFT)) return 0;
            slot = next;
        }
    }
    slot->gap = THUD_GAP_FAR;
    return 1;
}

void thud_pairs_prepare(ThudPairs THUD_FAR *pairs)
{
    THUD_PAIRS_RESET(pairs);
    for (;;) {
        if (!sort(pairs)) {
            thud_pairs_sort_afresh(pairs);
        } else if (pairs->wait != 0) {
            pairs->wait = (ThudU8)(pairs->wait - 1);
            return;
        } else if (!thud_pairs_review_axis(pairs)) {
            return;
        }
    }
}

#endif
