#include "thud_pair_slots.h"

void thud_pairs_remove_trail(ThudPairs THUD_FAR *pairs, ThudU8 id)
{
    ThudPairSlot THUD_FAR *slot;

    THUD_CHECK_ID(pairs, id);
    slot = &pairs->slots[id];
    if (!(slot->state & THUD_SLOT_SWEPT)) return;
    slot->state = (ThudU8)(slot->state ^ THUD_SLOT_SWEPT);
    THUD_UNLINK_TRAIL(pairs, id);
}
