#include "thud_pair_slots.h"

void thud_pairs_set_table(ThudPairs THUD_FAR *pairs, const ThudGroups THUD_ROM *table)
{
    ThudPairSlot THUD_FAR *slot = pairs->slots;
    ThudU16 left;
    ThudU8 group, other;
    ThudGroups meets;

    pairs->grouped = 0;
    for (group = 0; group < THUD_GROUP_COUNT; group++) {
        meets = THUD_ALL_GROUPS;
        if (table) {
            meets = table[group];
            for (other = 0; other < THUD_GROUP_COUNT; other++)
                if (table[other] & THUD_GROUP(group))
                    meets = (ThudGroups)(meets | THUD_GROUP(other));
        }
        pairs->meets[group] = meets;
        if (meets != THUD_ALL_GROUPS) pairs->grouped = 1;
    }
    for (left = pairs->slot_count; left != 0; left--) {
        slot->meets = pairs->meets[slot->state & THUD_SLOT_GROUP];
        slot++;
    }
}
