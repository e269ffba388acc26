#include "thud_memory.h"
#include "thud_pair_slots.h"

#if !THUD_KERNEL_PAIRS_INIT

#if THUD_PAIRS_BANDS_ON_DEMAND
void thud_pairs_init_few(ThudPairs *pairs, ThudPairSlot *slots, ThudU16 slot_count, ThudPair *list,
                         ThudU16 room)
#else
void thud_pairs_init(register ThudPairs THUD_FAR *pairs, ThudPairSlot THUD_FAR *slots,
                     ThudU16 slot_count, ThudPair THUD_FAR *list, ThudU16 room)
#endif
{
    ThudU8 i;

    THUD_ASSERT(slot_count >= 1 && slot_count <= 256, "thud_pairs_init: 1 to 256 slots");
    THUD_ASSERT(room <= 32640, "thud_pairs_init: room for more pairs than 256 members have");
    thud_zero(pairs, sizeof *pairs);
    pairs->list = list;
    pairs->room = room;
    pairs->slots = slots;
    pairs->slot_count = slot_count;
    pairs->head.next = pairs->tail.next = &pairs->tail;
    pairs->tail.previous = &pairs->head;
    THUD_GAP_AFTER(&pairs->head) = THUD_GAP_FAR;
    for (i = 0; i < THUD_GROUP_COUNT; i++) pairs->meets[i] = THUD_ALL_GROUPS;
    i = 0;
    do {
        thud_zero(slots, sizeof *slots);
        slots->id = i++;
        slots++;
    } while (i != (ThudU8)slot_count);
}

#endif
