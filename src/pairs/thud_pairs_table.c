#include "thud_pair_slots.h"

#if !THUD_KERNEL_PAIRS_TABLE

/* The groups that one names, and those that name it. */
static ThudGroups met_by(const ThudGroups THUD_ROM *table, ThudU8 number)
{
    ThudGroups meets = table[number], group = THUD_GROUP(number), other;

    for (other = 1; other; other = (ThudGroups)(other << 1))
        if (*table++ & group) meets = (ThudGroups)(meets | other);
    return meets;
}

void thud_pairs_set_table(ThudPairs THUD_FAR *pairs, const ThudGroups THUD_ROM *table)
{
    ThudPairSlot THUD_FAR *slot;
    ThudGroups THUD_FAR *meets = pairs->meets;
    ThudGroups common = THUD_ALL_GROUPS;
    ThudU8 i;

    THUD_ASSERT_MAPPED(table, "thud_pairs_set_table: the table");
    for (i = 0; i < THUD_GROUP_COUNT; i++) {
        meets[i] = (ThudGroups)(table ? met_by(table, i) : THUD_ALL_GROUPS);
        common = (ThudGroups)(common & meets[i]);
    }
    pairs->grouped = (ThudBool)(common != THUD_ALL_GROUPS);
    THUD_DOUBT_LONE(pairs);
    slot = pairs->slots;
    i = (ThudU8)pairs->slot_count; /* 0 for 256 */
    do {
        slot->meets = meets[slot->state & THUD_SLOT_GROUP];
        slot++;
    } while (--i != 0);
}

#endif
