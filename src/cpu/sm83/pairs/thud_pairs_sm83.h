/* The field offsets that the broad phase's SM83 kernels use. thud_pair_slots.h describes the data.
 */
#ifndef THUD_PAIRS_SM83_H
#define THUD_PAIRS_SM83_H

#include "thud_pair_slots.h"

#define SLOT_ACROSS 1
#define SLOT_NEXT 5
#define SLOT_GROUP 7
#define SLOT_ID 8
#define SLOT_MEETS 9
#define SLOT_PREVIOUS 10
#define SLOT_SHAPE 12
#define PAIRS_COUNT 2
#define PAIRS_ROOM 8
#define PAIRS_RESUME_AT (PAIRS_ROOM + 2)
#define PAIRS_WAIT 14
#define PAIRS_GROUPED 16
#define PAIRS_HEAD 26

#define AT(type, field, offset) _Static_assert(__builtin_offsetof(type, field) == (offset), #field)
AT(ThudPairSlot, gap, 0);
AT(ThudPairSlot, across, SLOT_ACROSS);
AT(ThudPairSlot, length, SLOT_ACROSS + 2);
AT(ThudPairSlot, breadth, SLOT_ACROSS + 3);
AT(ThudPairSlot, next, SLOT_NEXT);
AT(ThudPairSlot, group, SLOT_GROUP);
AT(ThudPairSlot, id, SLOT_ID);
AT(ThudPairSlot, previous, SLOT_PREVIOUS);
AT(ThudPairSlot, shape, SLOT_SHAPE);
AT(ThudPairSlot, meets, SLOT_MEETS);
AT(ThudPairs, list, 0);
AT(ThudPairs, count, PAIRS_COUNT);
AT(ThudPairs, full, PAIRS_COUNT + 2);
AT(ThudPairs, indexed, PAIRS_COUNT + 3);
AT(ThudPairs, passed, PAIRS_COUNT + 4);
AT(ThudPairs, room, PAIRS_ROOM);
AT(ThudPairs, resume_after, PAIRS_RESUME_AT + 2);
AT(ThudPairs, resume_at, PAIRS_RESUME_AT);
AT(ThudPairs, wait, PAIRS_WAIT);
AT(ThudPairs, by_y, PAIRS_WAIT + 1);
AT(ThudPairs, grouped, PAIRS_GROUPED);
AT(ThudPairs, head, PAIRS_HEAD);
AT(ThudBox, y, 2);
AT(ThudBox, w, 4);
AT(ThudBox, h, 5);

#endif
