#include "thud_pair_slots.h"

void thud_pairs_set_group(ThudPairs THUD_FAR *pairs, ThudU8 id, ThudGroups group)
{
    THUD_ASSERT(thud_pairs_has(pairs, id), "thud_pairs_set_group: the id is not a member");
    thud_pairs_join_group(pairs, &pairs->slots[id], group);
}
