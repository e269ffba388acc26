/* Who is a member. */
#include "thud_bits.h"
#include "thud_pair_slots.h"

static void clear_slot(ThudPairSlot THUD_FAR *slot, ThudU8 id)
{
    slot->shape = 0;
    slot->length = 0;
    slot->id = id;
    slot->group = 0;
    slot->meets = 0;
    slot->state = 0;
    slot->hit_by = 0;
}

void thud_pairs_init(ThudPairs THUD_FAR *pairs, ThudPairSlot THUD_FAR *slots, ThudU16 slot_count,
                     ThudPair THUD_FAR *list, ThudU16 room)
{
    ThudU16 i;

    THUD_ASSERT(slot_count >= 1 && slot_count <= 256, "thud_pairs_init: 1 to 256 slots");
    THUD_ASSERT(room <= 32640, "thud_pairs_init: room for more pairs than 256 members have");
    THUD_PAIRS_RESET(pairs);
    pairs->list = list;
    pairs->room = room;
    pairs->grouped = 0;
    pairs->band_shift = 0;
    pairs->by_y = 0;
    pairs->wait = 0;
    pairs->probe = 0;
    pairs->resume_after = 0;
    pairs->boxes = 0;
    pairs->slots = slots;
    pairs->slot_count = slot_count;
    pairs->areas = 0;
    pairs->trails = 0;
    pairs->changed = 0;
    for (i = 0; i < THUD_GROUP_COUNT; i++) pairs->meets[i] = THUD_ALL_GROUPS;
    for (i = 0; i < slot_count; i++) clear_slot(&slots[i], (ThudU8)i);
    clear_slot(&pairs->head, 0);
    clear_slot(&pairs->tail, 0);
    pairs->head.previous = 0;
    pairs->head.next = &pairs->tail;
    pairs->tail.previous = &pairs->head;
    pairs->tail.next = &pairs->tail;
    THUD_GAP_AFTER(&pairs->head) = THUD_GAP_FAR;
}

ThudBool thud_pairs_has(const ThudPairs THUD_FAR *pairs, ThudU8 id)
{
    return (ThudBool)(id < pairs->slot_count && pairs->slots[id].shape != 0);
}

static void join_group(ThudPairs THUD_FAR *pairs, ThudPairSlot THUD_FAR *slot, ThudGroups group)
{
    ThudU8 number;

    THUD_ASSERT(group != 0 && (group & (group - 1)) == 0, "pairs: a member is in one THUD_GROUP()");
    number = THUD_LOWEST_BIT(group);
    slot->group = group;
    slot->meets = pairs->meets[number];
    slot->state = (ThudU8)((slot->state & ~THUD_SLOT_GROUP) | number);
    pairs->indexed = 0;
    pairs->changed = 1;
}

void thud_pairs_set_group(ThudPairs THUD_FAR *pairs, ThudU8 id, ThudGroups group)
{
    THUD_ASSERT(thud_pairs_has(pairs, id), "thud_pairs_set_group: the id is not a member");
    join_group(pairs, &pairs->slots[id], group);
}

ThudPairSlot THUD_FAR *thud_pairs_claim(ThudPairs THUD_FAR *pairs, ThudU8 id,
                                        const void THUD_FAR *shape, ThudGroups group)
{
    ThudPairSlot THUD_FAR *slot;

    THUD_CHECK_ID(pairs, id);
    THUD_ASSERT(shape != 0, "pairs: a member needs a shape");
    slot = &pairs->slots[id];
    if (slot->shape) thud_pairs_remove(pairs, id);
    slot->shape = shape;
    slot->state = THUD_SLOT_FRESH;
    join_group(pairs, slot, group);
    return slot;
}

/* It goes last, with no length and far from its neighbours, so a round in progress passes it by. */
void thud_pairs_add(ThudPairs THUD_FAR *pairs, ThudU8 id, const ThudBox THUD_FAR *box,
                    ThudGroups group)
{
    ThudPairSlot THUD_FAR *slot = thud_pairs_claim(pairs, id, box, group);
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

void thud_pairs_remove_trail(ThudPairs THUD_FAR *pairs, ThudU8 id)
{
    ThudTrail THUD_FAR *THUD_FAR *link = &pairs->trails;
    ThudPairSlot THUD_FAR *slot;

    THUD_CHECK_ID(pairs, id);
    slot = &pairs->slots[id];
    if (!(slot->state & THUD_SLOT_SWEPT)) return;
    slot->state = (ThudU8)(slot->state ^ THUD_SLOT_SWEPT);
    while ((*link)->id != id) link = &(*link)->next;
    *link = (*link)->next;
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
    if (slot->state & THUD_SLOT_SWEPT) thud_pairs_remove_trail(pairs, id);
    if (slot->state & THUD_SLOT_AREA)
        unlink_area(pairs, slot);
    else
        unlink_box(pairs, slot);
    clear_slot(slot, id);
    pairs->indexed = 0;
    pairs->changed = 1;
    strike_out(pairs, id);
}
