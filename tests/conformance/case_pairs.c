/* The broad phase: kernels must list the same pairs in the same order, even when room runs out. */
#include "conformance.h"
#include "random_box.h"
#include "thud/pairs.h"

#define IDS 24
#define MANY_IDS 48 /* enough for a reversal to be sorted afresh */
#define ROOM 140    /* over 256 bytes */

const ThudU16 conformance_cases = 60;

static ThudBox boxes[MANY_IDS];
static ThudPairSlot slots[MANY_IDS];
static ThudPair list[ROOM + 1];
static ThudPairs pairs;
static ThudS16 centre_x, centre_y;
static ThudU16 spread_x, spread_y;

static void place(ThudU8 id)
{
    ThudBox *box = &boxes[id];

    box->w = random_size();
    box->h = random_size();
    box->x = random_start(centre_x, spread_x, box->w);
    box->y = random_start(centre_y, spread_y, box->h);
}

static void set_scene(ThudU16 number)
{
    static const ThudU16 spreads[8] = {0, 7, 63, 63, 255, 1023, 0x0707, 0xFFFF};
    ThudGroups table[THUD_GROUP_COUNT];
    ThudU8 i;

    centre_x = random_awkward();
    centre_y = random_awkward();
    spread_x = spreads[random_byte() & 7];
    spread_y = spreads[random_byte() & 7];
    thud_pairs_init(&pairs, slots, number & 4 ? MANY_IDS : IDS, list,
                    number & 2 ? ROOM : random_below(ROOM / 8));
    list[pairs.room].a = 0xA5;
    for (i = 0; i < THUD_GROUP_COUNT; i++) table[i] = (ThudGroups)(random_byte() & 0xD7);
    if (number & 1) thud_pairs_set_table(&pairs, table);
    for (i = number % 7 == 0 ? (ThudU8)(number / 7 % IDS) : IDS; i != 0; i--) {
        place((ThudU8)(i - 1));
        thud_pairs_add(&pairs, (ThudU8)(i - 1), &boxes[i - 1], THUD_GROUP(random_byte() & 7));
    }
}

static void churn(void)
{
    ThudU8 id = (ThudU8)random_below(IDS);

    if (random_byte() & 1) {
        thud_pairs_remove(&pairs, id);
    } else {
        place(id);
        thud_pairs_add(&pairs, id, &boxes[id], THUD_GROUP(id & 7));
    }
}

static void drift(void)
{
    ThudBox *box;

    for (box = boxes; box != boxes + IDS; box++) {
        box->x = random_start(box->x, 7, box->w);
        box->y = random_start(box->y, 7, box->h);
    }
}

static void record_list(void)
{
    ThudU16 i, hash = 0;

    for (i = 0; i < pairs.count; i++)
        hash = (ThudU16)((ThudU16)(hash << 5) - hash + ((ThudU16)list[i].a << 8) + list[i].b);
    RECORD(pairs.count);
    RECORD(hash);
    RECORD_TRUTH(pairs.full);
    RECORD(list[pairs.room].a);
}

static void record_answers(void)
{
    ThudU8 ids[2], id = (ThudU8)random_below(IDS);
    ThudU16 cursor = 0;
    ThudPair pair;

    RECORD(thud_pairs_hit_by(&pairs, id));
    RECORD_TRUTH(thud_pairs_hit(&pairs, id, 3));
    if (thud_pairs_next(&pairs, &cursor, 0x0C, 0xF1, &pair)) {
        RECORD(pair.a);
        RECORD_TRUTH(thud_pairs_hit(&pairs, pair.a, pair.b));
    }
    ids[1] = 0;
    RECORD(thud_pairs_in_box(&pairs, &boxes[id], 0x7F, ids, 2));
    RECORD(ids[1]);
}

/* A row or a column, added from its far end. */
static void reversed_line(ThudBool is_column)
{
    ThudS16 along;
    ThudU8 id;

    thud_pairs_init(&pairs, slots, MANY_IDS, list, ROOM);
    list[ROOM].a = 0xA5;
    for (id = 0; id < MANY_IDS; id++) {
        along = (ThudS16)(150 - (ThudS16)(id >> 1) * 13);
        if (is_column)
            thud_box_init(&boxes[id], id & 3, along, 9, random_size());
        else
            thud_box_init(&boxes[id], along, id & 3, random_size(), 9);
        thud_pairs_add(&pairs, id, &boxes[id], THUD_GROUP(0));
    }
    thud_pairs_find(&pairs);
    record_list();
}

void conformance_case(ThudU16 number)
{
    ThudU8 frame;

    for (frame = 0; frame < IDS; frame++) thud_box_init(&boxes[frame], 0, 0, 0, 0);
    set_scene(number);
    for (frame = 0; frame < 3; frame++) {
        /* So few boxes would never be given bands. */
        if (number & 4) pairs.band_shift = (ThudU8)(4 + random_below(6));
        RECORD(thud_pairs_find(&pairs));
        record_list();
        churn();
        drift();
    }
    if (number % 3 != 1) {
        while (!thud_pairs_find_some(&pairs, number & 8 ? 255 + (number & 1) : 5 + (number & 7))) {
            RECORD(pairs.count);
            churn();
        }
        record_list();
    }
    record_answers();
    if (number % 15 == 0) reversed_line((ThudBool)(number & 1));
}
