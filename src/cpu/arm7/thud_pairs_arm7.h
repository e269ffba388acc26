/* What the broad phase's ARM kernels share. thud_pair_slots.h describes the data.
 *
 * A slot's box is two words, compared whole:
 *   START = (across + 1) << 16 | gap
 *   END   = (across + breadth) << 16 | breadth << 8 | length
 * Two boxes meet across when neither END minus the other START is negative. The low halves cannot
 * change that, since END's is the greater unless the box is empty. */
#ifndef THUD_PAIRS_ARM7_H
#define THUD_PAIRS_ARM7_H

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

#define AT(type, field, offset)                                                                    \
    __extension__ _Static_assert(__builtin_offsetof(type, field) == (offset), #field)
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
#define EQUATE(name) ".equ " #name ", " TEXT(name) "\n"

/* clang-format off */
#define EQUATES \
    ".syntax unified\n" \
    EQUATE(SLOT_NEXT) EQUATE(SLOT_GAP) EQUATE(SLOT_ID) EQUATE(SLOT_CHAIN) EQUATE(SLOT_PREVIOUS) \
    EQUATE(PAIRS_COUNT) EQUATE(PAIRS_FULL) EQUATE(PAIRS_PASSED) EQUATE(PAIRS_ROOM) \
    EQUATE(PAIRS_RESUME_AT) EQUATE(PAIRS_WAIT) EQUATE(PAIRS_BY_Y) EQUATE(PAIRS_GROUPED) \
    EQUATE(PAIRS_HEAD) EQUATE(PAIRS_TAIL) EQUATE(PAIRS_BOXES) EQUATE(PAIRS_SLOTS) \
    EQUATE(THUD_SORT_STEPS_SHIFT) EQUATE(THUD_GAP_FAR) \
    EQUATE(THUD_BAND_BITS) EQUATE(THUD_BANDS_IN_DOUBT)
/* clang-format on */

/* thud_pairs_prepare(), for assembly. In: r0 = pairs. Out: r9 = its tail. Clobbers: all. */
void thud_pairs_sort(void);

#endif
