#include "thud_pair_slots.h"

ThudBool thud_pairs_has(const ThudPairs THUD_FAR *pairs, ThudU8 id)
{
    return (ThudBool)(id < pairs->slot_count && pairs->slots[id].shape != 0);
}
