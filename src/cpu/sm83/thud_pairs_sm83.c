/* The broad phase in SM83 assembly. thud_pair_slots.h describes the data. */
#include "thud_pair_slots.h"

#if THUD_CPU_SM83

#define SLOT_ACROSS 1
#define SLOT_NEXT 5
#define SLOT_GROUP 7
#define SLOT_ID 8
#define SLOT_PREVIOUS 9
#define SLOT_SHAPE 11
#define SLOT_STATE 13
#define PAIRS_COUNT 2
#define PAIRS_ROOM 8
#define PAIRS_WAIT 12
#define PAIRS_GROUPED 14
#define PAIRS_MEETS 16
#define PAIRS_HEAD 24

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
AT(ThudPairSlot, state, SLOT_STATE);
AT(ThudPairs, list, 0);
AT(ThudPairs, count, PAIRS_COUNT);
AT(ThudPairs, full, PAIRS_COUNT + 2);
AT(ThudPairs, indexed, PAIRS_COUNT + 3);
AT(ThudPairs, passed, PAIRS_COUNT + 4);
AT(ThudPairs, room, PAIRS_ROOM);
AT(ThudPairs, resume_at, PAIRS_ROOM + 2);
AT(ThudPairs, wait, PAIRS_WAIT);
AT(ThudPairs, by_y, PAIRS_WAIT + 1);
AT(ThudPairs, grouped, PAIRS_GROUPED);
AT(ThudPairs, meets, PAIRS_MEETS);
AT(ThudPairs, head, PAIRS_HEAD);
AT(ThudBox, y, 2);
AT(ThudBox, w, 4);
AT(ThudBox, h, 5);

/* Scratch for one call, which is why an interrupt handler must not search. */
static ThudU8 axis_offset, cursor[5], own_breadth, own_meets;
static ThudS16 own_across;
static const ThudGroups *table;

/* clang-format off */
void thud_pairs_prepare(ThudPairs *pairs) THUD_HOT __naked
{
    (void)pairs;
    __asm
#include "thud_pairs_sort.inc"
    __endasm;
}

ThudU16 thud_pairs_find(ThudPairs *pairs) THUD_HOT __naked
{
    (void)pairs;
    __asm
#include "thud_pairs_sweep.inc"
    __endasm;
}
/* clang-format on */

#endif
