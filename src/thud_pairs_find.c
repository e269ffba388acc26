#include "thud_pair_slots.h"

#if !THUD_PAIRS_KERNEL

/* No round of 256 boxes needs this many tests. */
#define UNLIMITED 0xFFFFU

ThudU16 thud_pairs_find(ThudPairs THUD_FAR *pairs)
{
    pairs->resume_at = 0;
    thud_pairs_find_some(pairs, UNLIMITED);
    return pairs->count;
}

#endif
