#include "thud_pair_slots.h"

void thud_pairs_append(ThudPairs THUD_FAR *pairs, ThudU8 a, ThudU8 b)
{
    ThudPair THUD_FAR *pair;

    if (pairs->count == pairs->room) {
        pairs->full = 1;
        return;
    }
    pair = &pairs->list[pairs->count];
    pair->a = (ThudU8)(a < b ? a : b);
    pair->b = (ThudU8)(a < b ? b : a);
    pairs->count++;
    pairs->indexed = 0;
}
