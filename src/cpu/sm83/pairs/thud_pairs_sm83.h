/* The field offsets that the broad phase's SM83 kernels use. thud_pair_slots.h describes the data.
 */
#ifndef THUD_PAIRS_SM83_H
#define THUD_PAIRS_SM83_H

#include "thud_pair_slots.h"

#define SLOT_ACROSS 1
#define SLOT_LENGTH 3
#define SLOT_NEXT 5
#define SLOT_GROUP 7
#define SLOT_ID 8
#define SLOT_MEETS 9
#define SLOT_PREVIOUS 10
#define SLOT_SHAPE 12
#define SLOT_STATE 14
#define SLOT_SIZE 16
#define PAIRS_COUNT 2
#define PAIRS_FULL 4
#define PAIRS_INDEXED 5
#define PAIRS_PASSED 6
#define PAIRS_ROOM 8
#define PAIRS_RESUME_AT 10
#define PAIRS_WAIT 14
#define PAIRS_GROUPED 16
#define PAIRS_MEETS 18
#define PAIRS_HEAD 26
#define PAIRS_FIRST 31 /* head.next */
#define PAIRS_TAIL 42
#define PAIRS_BOXES 58
#define PAIRS_SLOT_COUNT 60
#define PAIRS_SLOTS 62
#define PAIRS_AREAS 64
#define PAIRS_TRAILS 66
#define PAIRS_CHANGED 68
#define PAIRS_PROBE 69
#define PAIRS_CROWD 70
#define PAIRS_LONE_KNOWN 71
#define PAIRS_LONE 72
#define PAIRS_MEETS_AREA 74
#define CONTACT_PHASE 4
#define CONTACT_SIZE 8

/* A slot's state, as bit numbers. */
#define IS_AREA 3
#define IS_SWEPT 4
#define FRESH 5
_Static_assert(THUD_SLOT_AREA == 1 << IS_AREA && THUD_SLOT_SWEPT == 1 << IS_SWEPT &&
                   THUD_SLOT_FRESH == 1 << FRESH,
               "state");

#define AT(type, field, offset) _Static_assert(__builtin_offsetof(type, field) == (offset), #field)
AT(ThudPairSlot, gap, 0);
AT(ThudPairSlot, across, SLOT_ACROSS);
AT(ThudPairSlot, length, SLOT_LENGTH);
AT(ThudPairSlot, breadth, SLOT_ACROSS + 3);
AT(ThudPairSlot, next, SLOT_NEXT);
AT(ThudPairSlot, group, SLOT_GROUP);
AT(ThudPairSlot, id, SLOT_ID);
AT(ThudPairSlot, previous, SLOT_PREVIOUS);
AT(ThudPairSlot, shape, SLOT_SHAPE);
AT(ThudPairSlot, meets, SLOT_MEETS);
AT(ThudPairSlot, state, SLOT_STATE);
AT(ThudPairSlot, hit_by, SLOT_STATE + 1);
AT(ThudPairs, list, 0);
AT(ThudPairs, count, PAIRS_COUNT);
AT(ThudPairs, full, PAIRS_FULL);
AT(ThudPairs, indexed, PAIRS_INDEXED);
AT(ThudPairs, passed, PAIRS_PASSED);
AT(ThudPairs, room, PAIRS_ROOM);
AT(ThudPairs, resume_after, PAIRS_RESUME_AT + 2);
AT(ThudPairs, resume_at, PAIRS_RESUME_AT);
AT(ThudPairs, wait, PAIRS_WAIT);
AT(ThudPairs, by_y, PAIRS_WAIT + 1);
AT(ThudPairs, grouped, PAIRS_GROUPED);
AT(ThudPairs, head, PAIRS_HEAD);
AT(ThudPairs, meets, PAIRS_MEETS);
AT(ThudPairs, head.next, PAIRS_FIRST);
AT(ThudPairs, tail, PAIRS_TAIL);
AT(ThudPairs, boxes, PAIRS_BOXES);
AT(ThudPairs, slot_count, PAIRS_SLOT_COUNT);
AT(ThudPairs, slots, PAIRS_SLOTS);
AT(ThudPairs, areas, PAIRS_AREAS);
AT(ThudPairs, trails, PAIRS_TRAILS);
AT(ThudPairs, changed, PAIRS_CHANGED);
AT(ThudPairs, probe, PAIRS_PROBE);
AT(ThudPairs, crowd, PAIRS_CROWD);
AT(ThudPairs, lone_known, PAIRS_LONE_KNOWN);
AT(ThudPairs, lone, PAIRS_LONE);
AT(ThudPairs, meets_area, PAIRS_MEETS_AREA);
AT(ThudContacts, list, 0);
AT(ThudContacts, count, 2);
AT(ThudContacts, full, 4);
AT(ThudContacts, room, 5);
AT(ThudContact, a, 0);
AT(ThudContact, b, 1);
AT(ThudContact, a_group, 2);
AT(ThudContact, phase, CONTACT_PHASE);
AT(ThudContact, lasting, CONTACT_PHASE + 1);
AT(ThudContact, chain, CONTACT_PHASE + 2);
_Static_assert(sizeof(ThudPairSlot) == SLOT_SIZE && sizeof(ThudContact) == CONTACT_SIZE, "sizes");
AT(ThudBox, y, 2);
AT(ThudBox, w, 4);
AT(ThudBox, h, 5);

#endif
