/* The pairs workload, with the boxes wherever the game keeps them. */
#include "subject.h"
#include "thud/contacts.h"

#define ROOM (BOXES * 2)

static ThudBox members[BOXES];
static ThudPairSlot slots[BOXES];
static ThudPair list[ROOM];
static ThudPairs pairs;

void subject_init(void)
{
    uint8_t i;

    thud_pairs_init(&pairs, slots, BOXES, list, ROOM);
    for (i = 0; i < BOXES; i++) thud_pairs_add(&pairs, i, &members[i], THUD_GROUP(0));
}

uint16_t subject_count_pairs(const BenchBox *boxes)
{
    uint16_t count;
    uint8_t i;

    for (i = 0; i < BOXES; i++)
        thud_box_init(&members[i], boxes[i].x, boxes[i].y, boxes[i].w, boxes[i].h);
    bench_on();
    count = thud_pairs_find(&pairs);
    bench_off();
    return count;
}
