/* Members come and go. */
#include "thud_bits.h"
#include "thud_pair_slots.h"

#if !THUD_KERNEL_PAIRS_MEMBERS

void thud_pairs_join_group(ThudPairs THUD_FAR *pairs, ThudPairSlot THUD_FAR *slot, ThudGroups group)
{
    ThudU8 number;

    THUD_ASSERT(group != 0 && (group & (group - 1)) == 0, "pairs: a member is in one THUD_GROUP()");
    number = THUD_LOWEST_BIT(group);
    slot->group = group;
    slot->meets = pairs->meets[number];
    slot->state = (ThudU8)((slot->state & ~THUD_SLOT_GROUP) | number);
    pairs->indexed = 0;
    THUD_NOTE_CHANGE(pairs, slot, THUD_CHANGE_REGROUPED);
    THUD_DOUBT_LONE(pairs);
}

ThudPairSlot THUD_FAR *thud_pairs_claim(ThudPairs THUD_FAR *pairs, ThudU8 id,
                                        const void THUD_FAR *shape, ThudGroups group)
{
    register ThudPairSlot THUD_FAR *slot;

    THUD_CHECK_ID(pairs, id);
    THUD_ASSERT(shape != 0, "pairs: a member needs a shape");
    slot = &pairs->slots[id];
    if (slot->shape) thud_pairs_remove(pairs, id);
    slot->shape = shape;
    slot->state = THUD_SLOT_FRESH;
    thud_pairs_join_group(pairs, slot, group);
    return slot;
}

/* It goes last, with no length and far from its neighbours, so a round in progress passes it by. */
void thud_pairs_add(register ThudPairs THUD_FAR *pairs, ThudU8 id, const ThudBox THUD_FAR *box,
                    ThudGroups group)
{
    register ThudPairSlot THUD_FAR *slot = thud_pairs_claim(pairs, id, box, group);
    ThudPairSlot THUD_FAR *last = pairs->tail.previous;

    slot->gap = THUD_GAP_FAR;
    slot->next = &pairs->tail;
    slot->previous = last;
    last->next = slot;
    pairs->tail.previous = slot;
    pairs->boxes++;
}

static void unlink_box(ThudPairs THUD_FAR *pairs, const ThudPairSlot THUD_FAR *slot)
{
    ThudPairSlot THUD_FAR *previous = slot->previous;
    ThudPairSlot THUD_FAR *next = slot->next;
    ThudU16 gap = (ThudU16)((ThudU16)THUD_GAP_AFTER(previous) + (ThudU16)THUD_GAP_AFTER(slot));

    previous->next = next;
    next->previous = previous;
    THUD_GAP_AFTER(previous) = (ThudU8)(gap < THUD_GAP_FAR ? gap : THUD_GAP_FAR);
    pairs->boxes--;
    if (pairs->resume_at == slot) {
        pairs->resume_at = next;
        pairs->resume_after = next;
    } else if (pairs->resume_after == slot) {
        pairs->resume_after = previous;
    }
}

static void unlink_area(ThudPairs THUD_FAR *pairs, const ThudPairSlot THUD_FAR *slot)
{
    ThudPairSlot THUD_FAR *THUD_FAR *link = &pairs->areas;

    while (*link != slot) link = &(*link)->next;
    *link = slot->next;
}

static void strike_out(const ThudPairs THUD_FAR *pairs, ThudU8 id)
{
    ThudPair THUD_FAR *pair = pairs->list;
    ThudU16 left;

    for (left = pairs->count; left != 0; left--) {
        if (pair->a == id || pair->b == id) pair->a = pair->b;
        pair++;
    }
}

void thud_pairs_remove(ThudPairs THUD_FAR *pairs, ThudU8 id)
{
    ThudPairSlot THUD_FAR *slot;

    if (id >= pairs->slot_count) return;
    slot = &pairs->slots[id];
    if (!slot->shape) return;
    if (slot->state & THUD_SLOT_SWEPT) THUD_UNLINK_TRAIL(pairs, id);
    if (slot->state & THUD_SLOT_AREA)
        unlink_area(pairs, slot);
    else
        unlink_box(pairs, slot);
    THUD_NOTE_CHANGE(pairs, slot, THUD_CHANGE_REMOVED);
    slot->shape = 0;
    slot->length = 0;
    slot->group = 0;
    slot->meets = 0;
    slot->state = 0;
    slot->hit_by = 0;
    pairs->indexed = 0;
    THUD_DOUBT_LONE(pairs);
    strike_out(pairs, id);
}

#endif
