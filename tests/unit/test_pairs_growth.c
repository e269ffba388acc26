/* The work of a search grows with the boxes, whatever the shape of the scene. The sort and the
 * sweeps are compiled here with a counter of their steps and tests. */
#include <string.h>

static long work;
#define THUD_PAIRS_TALLY() ((void)work++)

/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "../../src/pairs/thud_pairs_bands.c"
#include "../../src/pairs/thud_pairs_find.c"
#include "../../src/pairs/thud_pairs_sort.c"
/* NOLINTEND(bugprone-suspicious-include) */
#include "support/crowd.h"

typedef enum Shape { CROSS, CORNER, FRAME, COMB, SHAPES } Shape;

/* The ids are shared among the arms of a shape, which are rows and columns by turns. */
static ThudBox place_on(Shape shape, int id, int ids, int step, int size)
{
    const int arms = shape == CROSS || shape == CORNER ? 2 : 4;
    const int arm = id * arms / ids, length = ids / arms * step;
    const int along = id * 77 % (ids / arms) * step;
    const int level[SHAPES][4] = {
        {length / 2, length / 2}, {0, 0}, {0, 0, length, length}, {0, 0, 300, 300}};
    const int across = level[shape][arm] + id % 3, origin = -length / 2;

    if (arm & 1) return (ThudBox){origin + across, origin + along, size, size};
    return (ThudBox){origin + along, origin + across, size, size};
}

static Crowd *lay_out(Shape shape, int ids, int step, int size, int room)
{
    Crowd *crowd = crowd_new(ids, room);

    for (int id = 0; id < ids; id++)
        crowd_add(crowd, id, place_on(shape, id, ids, step, size), id & 7);
    return crowd;
}

static long work_of_a_search(Crowd *crowd)
{
    work = 0;
    thud_pairs_find(&crowd->pairs);
    return work;
}

/* One axis alone would take 32 tests a box in a cross of 256, and 16 in the others. */
static void scenes_that_are_long_both_ways_take_few_tests(void **state)
{
    static const int steps[] = {9, 16, 64, 128, 256};

    (void)state;
    for (Shape shape = 0; shape < SHAPES; shape++)
        for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++)
            for (int size = 3; size <= steps[i] && size < 256; size *= 3) {
                Crowd *crowd = lay_out(shape, 256, steps[i], size, CROWD_ALL_PAIRS);

                thud_pairs_find(&crowd->pairs);
                for (int frame = 0; frame < 80; frame++)
                    assert_in_range(work_of_a_search(crowd), 0, 5 * 256);
                crowd_free(crowd);
            }
}

/* A small one is left to the plain sweep, whose tests are cheaper. */
static void no_size_of_cross_takes_many_tests_a_box(void **state)
{
    (void)state;
    for (int ids = 16; ids <= 256; ids += 16) {
        Crowd *crowd = lay_out(CROSS, ids, 10, 12, CROWD_ALL_PAIRS);

        thud_pairs_find(&crowd->pairs);
        assert_in_range(work_of_a_search(crowd), ids / 2, (ids < 160 ? 24 : 6) * ids);
        crowd_free(crowd);
    }
}

static void a_few_large_boxes_do_not_slow_the_rest(void **state)
{
    Crowd *crowd = lay_out(CROSS, 256, 16, 12, CROWD_ALL_PAIRS);

    (void)state;
    for (int id = 5; id < 256; id += 64) crowd->members[id].box.w = crowd->members[id].box.h = 255;
    thud_pairs_find(&crowd->pairs);
    assert_in_range(work_of_a_search(crowd), 0, 5 * 256);
    crowd_free(crowd);
}

static void a_row_that_becomes_a_cross_is_noticed(void **state)
{
    (void)state;
    for (int start = 1; start < 100; start += 7) {
        Crowd *crowd = crowd_new(256, CROWD_ALL_PAIRS);

        for (int id = 0; id < 256; id++) crowd_add(crowd, id, (ThudBox){id * 16, 0, 12, 12}, 0);
        for (int frame = 0; frame < start; frame++) thud_pairs_find(&crowd->pairs);
        for (int id = 0; id < 256; id++) crowd->members[id].box = place_on(CROSS, id, 256, 16, 12);
        for (int frame = 0; frame < 32; frame++) thud_pairs_find(&crowd->pairs);
        assert_in_range(work_of_a_search(crowd), 0, 5 * 256);
        crowd_free(crowd);
    }
}

static void shuffling_a_column_takes_a_bounded_sort(void **state)
{
    Crowd *crowd = lay_out(CROSS, 256, 16, 12, CROWD_ALL_PAIRS);

    (void)state;
    thud_pairs_find(&crowd->pairs);
    for (int id = 128; id < 256; id++) crowd->members[id].box.x = (ThudS16)(2 - id % 3);
    assert_in_range(work_of_a_search(crowd), 0, 22 * 256);
    crowd_free(crowd);
}

/* A capped round never uses bands. Every size of band must be right for any boxes, since a scene
 * can change after its bands are chosen. */
static void bands_list_what_the_plain_sweep_does_in_its_order(void **state)
{
    static ThudPair plain[CROWD_ALL_PAIRS];

    (void)state;
    random_seed(1);
    for (int run = 0; run < 120; run++) {
        const int room = run % 3 ? CROWD_ALL_PAIRS : random_between(1, 200);
        Crowd *crowd = crowd_random(run < 12 ? 256 : random_between(1, 64), room, false);
        ThudPairs *pairs = &crowd->pairs;

        for (int frame = 0; frame < 12; frame++) {
            while (!thud_pairs_find_some(pairs, UINT16_MAX)) continue;
            const int count = pairs->count, full = pairs->full;

            memcpy(plain, pairs->list, count * sizeof plain[0]);
            pairs->wait = 1;
            pairs->band_shift = (ThudU8)(4 + frame % 6);
            assert_int_equal(thud_pairs_find(pairs), count);
            assert_int_equal(pairs->full, full);
            assert_memory_equal(pairs->list, plain, count * sizeof plain[0]);
            crowd_step(crowd);
        }
        crowd_free(crowd);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenes_that_are_long_both_ways_take_few_tests),
        cmocka_unit_test(no_size_of_cross_takes_many_tests_a_box),
        cmocka_unit_test(a_few_large_boxes_do_not_slow_the_rest),
        cmocka_unit_test(a_row_that_becomes_a_cross_is_noticed),
        cmocka_unit_test(shuffling_a_column_takes_a_bounded_sort),
        cmocka_unit_test(bands_list_what_the_plain_sweep_does_in_its_order),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
