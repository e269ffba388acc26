/* One box against many that do not meet each other, where a kernel may skip the sweep. It must
 * still list the same pairs in the same order, as members and groups change. */
#include "conformance.h"
#include "random_box.h"
#include "thud/contacts.h"

#define IDS 14
#define ROOM 16
#define FRAMES 20

const ThudU16 conformance_cases = 24;

static ThudBox boxes[IDS];
static ThudRect area;
static ThudPairSlot slots[IDS];
static ThudPair list[ROOM];
static ThudPairs pairs;
static ThudS16 centre;
static ThudU16 spread_x, spread_y;

static void add(ThudU8 id, ThudGroups group)
{
    ThudBox *box = &boxes[id];

    box->w = random_size();
    if (id % 5 == 3) box->w = 0; /* it must not hide those that start where it does */
    box->h = random_size();
    box->x = random_start(centre, spread_x, box->w);
    box->y = random_start(0, spread_y, box->h);
    thud_pairs_add(&pairs, id, box, group);
}

static void change(ThudU8 how, ThudU8 id)
{
    if (how < 3) thud_pairs_remove(&pairs, id);
    if (how == 3) add(id, THUD_GROUP(0));
    if (how > 3 && how < 10) add(id, THUD_GROUP(1 + (how & 1)));
    if (how == 10 && thud_pairs_has(&pairs, id)) thud_pairs_set_group(&pairs, id, THUD_GROUP(1));
    if (how == 11) thud_pairs_add_area(&pairs, id, &area, THUD_GROUP(2));
}

void conformance_case(ThudU16 number)
{
    static const ThudGroups table[THUD_GROUP_COUNT] = {THUD_GROUP(1) | THUD_GROUP(2)};
    static const ThudU16 spreads[4] = {3, 31, 255, 0x0307};
    ThudBox *box;
    ThudU8 frame, i;

    centre = random_awkward();
    spread_x = spreads[number & 3];
    spread_y = number & 4 ? 255 : 7;
    thud_pairs_init(&pairs, slots, IDS, list, number % 5 == 4 ? 2 : ROOM);
    thud_pairs_set_table(&pairs, table);
    for (i = 0; i < IDS; i++) add(i, THUD_GROUP(i == number % IDS ? 0 : 1 + (i & 1)));
    for (frame = 0; frame < FRAMES; frame++) {
        RECORD(thud_pairs_find(&pairs));
        RECORD_TRUTH(pairs.full);
        RECORD_TRUTH(pairs.by_y);
        for (i = 0; i < pairs.count; i++) RECORD((ThudU16)list[i].a << 8 | list[i].b);
        i = (ThudU8)random_below(IDS);
        change((ThudU8)(random_byte() & 31), i);
        for (i = (ThudU8)(frame & 3); i < IDS; i = (ThudU8)(i + 4 + (number & 8))) {
            box = &boxes[i];
            box->x = random_start(box->x, 3, box->w);
        }
        if (frame == FRAMES - 4) thud_pairs_set_table(&pairs, number & 1 ? table : 0);
    }
}
