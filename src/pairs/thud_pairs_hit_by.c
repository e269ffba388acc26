#include "thud_pair_slots.h"

static void forget(ThudPairSlot THUD_FAR *slot)
{
    for (; slot && slot->shape; slot = slot->next) slot->hit_by = 0;
}

/* Works out every member's answer at the first question, so a search does not pay for it. */
static void index_hits(ThudPairs THUD_FAR *pairs)
{
    const ThudPair THUD_FAR *pair = pairs->list;
    ThudPairSlot THUD_FAR *a;
    ThudPairSlot THUD_FAR *b;
    ThudU16 left;

    forget(pairs->head.next);
    forget(pairs->areas);
    for (left = pairs->count; left != 0; left--) {
        if (pair->a != pair->b) {
            a = &pairs->slots[pair->a];
            b = &pairs->slots[pair->b];
            a->hit_by = (ThudGroups)(a->hit_by | b->group);
            b->hit_by = (ThudGroups)(b->hit_by | a->group);
        }
        pair++;
    }
    pairs->indexed = 1;
}

ThudGroups thud_pairs_hit_by(ThudPairs THUD_FAR *pairs, ThudU8 id)
{
    THUD_CHECK_ID(pairs, id);
    if (!pairs->indexed) index_hits(pairs);
    return pairs->slots[id].hit_by;
}
