/* Contacts, areas and swept members. */
#include "conformance.h"
#include "random_box.h"
#include "thud/contacts.h"

#define BOXES 7
#define IDS (BOXES + 2)
#define ROOM 36

const ThudU16 conformance_cases = 24;

static ThudBox boxes[BOXES];
static ThudRect areas[IDS - BOXES];
static ThudTrail trails[3];
static ThudPairSlot slots[IDS];
static ThudPair list[ROOM];
static ThudContact contact_list[ROOM];
static ThudPairs pairs;
static ThudContacts contacts;

static void add(ThudU8 id)
{
    ThudGroups group = THUD_GROUP(random_byte() & 3);

    if (id >= BOXES) {
        random_rect_by(&areas[id - BOXES], 0, 250);
        thud_pairs_add_area(&pairs, id, &areas[id - BOXES], group);
        return;
    }
    random_box_by(&boxes[id], 0, 250);
    thud_pairs_add(&pairs, id, &boxes[id], group);
    if (id < 3) thud_pairs_add_trail(&pairs, id, &trails[id]);
}

static void change(ThudU8 id, ThudU8 how)
{
    if (how == 0) thud_pairs_remove(&pairs, id);
    if (how == 1) add(id);
    if (how == 2 && thud_pairs_has(&pairs, id)) thud_pairs_set_group(&pairs, id, THUD_GROUP(3));
}

static void run_frame(ThudU8 movers)
{
    ThudContact contact;
    ThudU16 cursor = 0;
    ThudU8 id;

    for (id = 0; id < movers; id++) boxes[id].x = random_start(0, id < 3 ? 63 : 15, 0);
    thud_pairs_find(&pairs);
    thud_pairs_find_areas(&pairs);
    thud_pairs_find_swept(&pairs);
    thud_contacts_update(&contacts, &pairs);
    RECORD(pairs.count);
    RECORD(contacts.count);
    RECORD_TRUTH(contacts.full);
    RECORD(thud_contacts_phase(&contacts, 4, 1));
    id = (ThudU8)random_below(IDS);
    change(id, (ThudU8)(random_byte() & 7));
    while (thud_contacts_next(&contacts, &pairs, &cursor, 7, 0x0E, THUD_ALL_GROUPS, &contact)) {
        RECORD((ThudU16)contact.a << 8 | (ThudU16)contact.b << 4 | contact.phase);
        RECORD((ThudU16)contact.a_group << 8 | contact.b_group);
    }
}

void conformance_case(ThudU16 number)
{
    static const ThudGroups table[THUD_GROUP_COUNT] = {0x0E, 0x06, 0x08, 0x08, 0, 0, 0, 0};
    ThudU8 i;

    thud_pairs_init(&pairs, slots, IDS, list, number % 3 == 1 ? 5 : ROOM);
    thud_contacts_init(&contacts, contact_list, number % 3 == 2 ? 5 : ROOM);
    for (i = 0; i < IDS; i++) add(i);
    if (number & 1) thud_pairs_set_table(&pairs, table);
    for (i = 0; i < 9; i++) run_frame(i < 5 ? BOXES : number & 2); /* and then most stand still */
}
