#include "thud_pair_slots.h"

void thud_pairs_append(register ThudPairs THUD_FAR *pairs, ThudU8 a, ThudU8 b)
{
    register ThudPair THUD_FAR *pair;

    if (pairs->count == pairs->room) {
        pairs->full = 1;
        return;
    }
    pair = &pairs->list[pairs->count];
    if (a < b) {
        pair->a = a;
        pair->b = b;
    } else {
        pair->a = b;
        pair->b = a;
    }
    pairs->count++;
    pairs->indexed = 0;
}
