#include "thud_pair_slots.h"

ThudBool thud_pairs_hit(const ThudPairs THUD_FAR *pairs, ThudU8 a, ThudU8 b)
{
    const ThudPair THUD_FAR *pair = pairs->list;
    ThudU8 low = a, high = b;
    ThudU16 left;

    if (a == b) return 0;
    if (b < a) {
        low = b;
        high = a;
    }
    for (left = pairs->count; left != 0; left--) {
        if (pair->a == low && pair->b == high) return 1;
        pair++;
    }
    return 0;
}
