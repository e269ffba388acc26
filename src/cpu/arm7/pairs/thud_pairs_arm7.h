/* What the broad phase's ARM kernels share. thud_pair_slots.h describes the data.
 *
 * A slot's box is two words, compared whole:
 *   START = (across + 1) << 16 | gap
 *   END   = (across + breadth) << 16 | breadth << 8 | length
 * Two boxes meet across when neither END minus the other START is negative. The low halves cannot
 * change that, since END's is the greater unless the box is empty. */
#ifndef THUD_PAIRS_ARM7_H
#define THUD_PAIRS_ARM7_H

#include "thud_arm7.h"
#include "thud_pair_slots.h"

#define SLOT_NEXT 4
#define SLOT_GAP 8
#define SLOT_ID 16
#define SLOT_CHAIN 20 /* a word, which a search in bands borrows from hit_by */
#define SLOT_PREVIOUS 24
#define PAIRS_COUNT 4
#define PAIRS_FULL 6
#define PAIRS_PASSED 8
#define PAIRS_ROOM 10
#define PAIRS_RESUME_AT 12
#define PAIRS_WAIT 20
#define PAIRS_BY_Y 21
#define PAIRS_GROUPED 22
#define PAIRS_HEAD 32
#define PAIRS_TAIL 60
#define PAIRS_BOXES 88
#define PAIRS_SLOTS 92

__extension__ _Static_assert(sizeof(ThudPairSlot) == 7 * 4, "ThudPairSlot");
AT(ThudPairSlot, shape, 0);
AT(ThudPairSlot, next, SLOT_NEXT);
AT(ThudPairSlot, gap, SLOT_GAP);
AT(ThudPairSlot, across, SLOT_GAP + 2);
AT(ThudPairSlot, length, SLOT_GAP + 4);
AT(ThudPairSlot, breadth, SLOT_GAP + 5);
AT(ThudPairSlot, id, SLOT_ID);
AT(ThudPairSlot, group, SLOT_ID + 1);
AT(ThudPairSlot, meets, SLOT_ID + 2);
AT(ThudPairSlot, hit_by, SLOT_CHAIN);
AT(ThudPairSlot, previous, SLOT_PREVIOUS);
AT(ThudPairs, list, 0);
AT(ThudPairs, count, PAIRS_COUNT);
AT(ThudPairs, full, PAIRS_FULL);
AT(ThudPairs, indexed, PAIRS_FULL + 1);
AT(ThudPairs, passed, PAIRS_PASSED);
AT(ThudPairs, room, PAIRS_ROOM);
AT(ThudPairs, resume_at, PAIRS_RESUME_AT);
AT(ThudPairs, wait, PAIRS_WAIT);
AT(ThudPairs, by_y, PAIRS_BY_Y);
AT(ThudPairs, grouped, PAIRS_GROUPED);
AT(ThudPairs, band_shift, PAIRS_GROUPED + 1);
AT(ThudPairs, resume_after, PAIRS_RESUME_AT + 4);
AT(ThudPairs, head, PAIRS_HEAD);
AT(ThudPairs, tail, PAIRS_TAIL);
AT(ThudPairs, boxes, PAIRS_BOXES);
AT(ThudPairs, slots, PAIRS_SLOTS);
AT(ThudBox, y, 2);
AT(ThudBox, w, 4);
AT(ThudBox, h, 5);

/* Gives the assembler the offsets. */
#define TEXT(value) #value
#define SAME(name) ".equ " #name ", " TEXT(name) "\n"

/* clang-format off */
#define EQUATES \
    ".syntax unified\n" \
    SAME(SLOT_NEXT) SAME(SLOT_GAP) SAME(SLOT_ID) SAME(SLOT_CHAIN) SAME(SLOT_PREVIOUS) \
    SAME(PAIRS_COUNT) SAME(PAIRS_FULL) SAME(PAIRS_PASSED) SAME(PAIRS_ROOM) \
    SAME(PAIRS_RESUME_AT) SAME(PAIRS_WAIT) SAME(PAIRS_BY_Y) SAME(PAIRS_GROUPED) \
    SAME(PAIRS_HEAD) SAME(PAIRS_TAIL) SAME(PAIRS_BOXES) SAME(PAIRS_SLOTS) \
    SAME(THUD_SORT_STEPS_SHIFT) SAME(THUD_GAP_FAR) \
    SAME(THUD_BAND_BITS) SAME(THUD_BANDS_IN_DOUBT)
/* clang-format on */

/* Stands for thud_pairs_prepare(). In: r0 = pairs. Out: r9 = its tail. Clobbers: all. */
void thud_pairs_sort(void);

#endif
