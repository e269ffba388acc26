/* The pairs workload at other sizes and in other scenes. MEMBERS boxes of its sizes and speeds
 * drift about an area of WIDTH by HEIGHT pixels, which straddles the world's origin.
 *
 * CROSS    the second half drift about the same area turned on its side
 * GROUPS   one box in four meets the rest, and no others meet
 * HERO     the first box meets the rest, and no others meet
 * CONTACTS finds the begins and ends as well
 * CAP      tests at most this many pairs in a frame
 * CHURN    removes one box and adds it again each frame */
#include "checksum.h"
#include "thud/contacts.h"

#include <stdint.h>

void bench_on(void);
void bench_off(void);
void bench_done(uint16_t checksum);

#define FRAMES 256
#define ROOM (MEMBERS * 2)

#ifdef CROSS
#define WIDTH_FOR(i) ((i) < MEMBERS / 2 ? WIDTH : HEIGHT)
#define HEIGHT_FOR(i) ((i) < MEMBERS / 2 ? HEIGHT : WIDTH)
#else
#define WIDTH_FOR(i) WIDTH
#define HEIGHT_FOR(i) HEIGHT
#endif

static ThudBox boxes[MEMBERS];
static int8_t drift_x[MEMBERS], drift_y[MEMBERS];
static ThudPairSlot slots[MEMBERS];
static ThudPair list[ROOM];
static ThudPairs pairs;
static uint16_t seed;

#ifdef CONTACTS
static ThudContact contact_list[ROOM];
static ThudContacts contacts;
#endif

static uint16_t random_word(void)
{
    seed ^= (uint16_t)(seed << 7);
    seed ^= (uint16_t)(seed >> 9);
    seed ^= (uint16_t)(seed << 8);
    return seed;
}

static void scatter(void)
{
    uint16_t i;

    thud_pairs_init(&pairs, slots, MEMBERS, list, ROOM);
    for (i = 0; i < MEMBERS; i++) {
        boxes[i].x = (ThudS16)(random_word() % WIDTH_FOR(i) - WIDTH_FOR(i) / 2);
        boxes[i].y = (ThudS16)(random_word() % HEIGHT_FOR(i) - HEIGHT_FOR(i) / 2);
        boxes[i].w = (ThudU8)(8 + (random_word() & 7));
        boxes[i].h = (ThudU8)(8 + (random_word() & 7));
        drift_x[i] = (int8_t)((random_word() & 3) - 2);
        drift_y[i] = (int8_t)((random_word() & 3) - 1);
#ifdef HERO
        thud_pairs_add(&pairs, (ThudU8)i, &boxes[i], THUD_GROUP(i != 0));
#else
        thud_pairs_add(&pairs, (ThudU8)i, &boxes[i], THUD_GROUP(i & 3));
#endif
    }
#if defined GROUPS || defined HERO
    static const ThudGroups table[THUD_GROUP_COUNT] = {THUD_GROUP(1) | THUD_GROUP(2) |
                                                       THUD_GROUP(3)};
    thud_pairs_set_table(&pairs, table);
#endif
#ifdef CONTACTS
    thud_contacts_init(&contacts, contact_list, ROOM);
#endif
}

static void drift(void)
{
    uint16_t i;

    for (i = 0; i < MEMBERS; i++) {
        boxes[i].x = (ThudS16)(boxes[i].x + drift_x[i]);
        boxes[i].y = (ThudS16)(boxes[i].y + drift_y[i]);
        if (boxes[i].x < -WIDTH_FOR(i) / 2 || boxes[i].x > WIDTH_FOR(i) / 2)
            drift_x[i] = (int8_t)-drift_x[i];
        if (boxes[i].y < -HEIGHT_FOR(i) / 2 || boxes[i].y > HEIGHT_FOR(i) / 2)
            drift_y[i] = (int8_t)-drift_y[i];
    }
}

static void run_frame(uint8_t id)
{
    (void)id;
    bench_on();
#ifdef CHURN
    thud_pairs_remove(&pairs, id);
    thud_pairs_add(&pairs, id, &boxes[id], THUD_GROUP(0));
#endif
#ifdef CAP
    thud_pairs_find_some(&pairs, CAP);
#else
    thud_pairs_find(&pairs);
#endif
#ifdef CONTACTS
    thud_contacts_update(&contacts, &pairs);
#endif
    bench_off();
}

static void record_results(void)
{
    uint16_t i;

    record(pairs.full);
    for (i = 0; i < pairs.count; i++) record((uint16_t)((uint16_t)list[i].a << 8 | list[i].b));
#ifdef CONTACTS
    for (i = 0; i < contacts.count; i++) record(contact_list[i].phase);
#endif
}

int main(void)
{
    uint16_t frame;

    seed = 1;
    bench_on(); /* an empty interval, to calibrate the markers */
    bench_off();
    scatter();
    for (frame = 0; frame < FRAMES; frame++) {
        drift();
        run_frame((uint8_t)(frame % MEMBERS));
        record_results();
    }
    bench_done(checksum);
    return 0;
}
