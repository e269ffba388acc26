#include "thud_pair_slots.h"

ThudBool thud_pairs_next(const ThudPairs THUD_FAR *pairs, ThudU16 *cursor, ThudGroups a_groups,
                         ThudGroups b_groups, ThudPair *pair)
{
    ThudU8 a, b;
    ThudGroups a_group, b_group;

    while (*cursor < pairs->count) {
        a = pairs->list[*cursor].a;
        b = pairs->list[*cursor].b;
        *cursor = (ThudU16)(*cursor + 1U);
        if (a == b) continue;
        a_group = pairs->slots[a].group;
        b_group = pairs->slots[b].group;
        if ((a_group & a_groups) && (b_group & b_groups)) {
            pair->a = a;
            pair->b = b;
            return 1;
        }
        if ((b_group & a_groups) && (a_group & b_groups)) {
            pair->a = b;
            pair->b = a;
            return 1;
        }
    }
    return 0;
}
