/* The bands are linked only by way of these, which pairs.h leaves out for a small set. */
#include "thud_pair_slots.h"

#if THUD_CPU_ARM7

void thud_pairs_allow_bands(ThudPairs *pairs)
{
    pairs->sweep_bands = thud_pairs_sweep_bands;
}

/* For a game that takes its address. */
void thud_pairs_init(ThudPairs *pairs, ThudPairSlot *slots, ThudU16 slot_count, ThudPair *list,
                     ThudU16 room)
{
    thud_pairs_init_few(pairs, slots, slot_count, list, room);
    thud_pairs_allow_bands(pairs);
}

#endif
