#include "thud_pair_slots.h"

THUD_IWRAM(thud_pairs_prepare)
void thud_pairs_prepare(ThudPairs THUD_FAR *pairs)
{
    THUD_PAIRS_RESET(pairs);
    for (;;) {
        if (!thud_pairs_sort(pairs)) {
            thud_pairs_sort_afresh(pairs);
        } else if (pairs->wait != 0) {
            pairs->wait = (ThudU8)(pairs->wait - 1);
            return;
        } else if (!thud_pairs_review_axis(pairs)) {
            return;
        }
    }
}
