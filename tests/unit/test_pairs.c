/* The broad phase and its results, against testing every pair. */
#include <string.h>

#include "support/crowd.h"

static PairSet listed, expected;

static int expect_pairs(const Crowd *crowd)
{
    int count = 0;

    for (int a = 0; a < crowd->ids; a++)
        for (int b = a; b < crowd->ids; b++) {
            expected[a][b] = expected[b][a] = crowd_should_pair(crowd, a, b);
            count += expected[a][b];
        }
    return count;
}

static void check_list(const Crowd *crowd)
{
    crowd_listed(crowd, listed);
    for (int id = 0; id < crowd->ids; id++)
        assert_memory_equal(listed[id], expected[id], (size_t)crowd->ids);
}

static void expect_no_pairs_for(const Crowd *crowd, int id)
{
    for (int other = 0; other < crowd->ids; other++)
        expected[id][other] = expected[other][id] = false;
}

static void every_pair_is_found_once(void **state)
{
    (void)state;
    random_seed(1);
    for (int run = 0; run < 100; run++) {
        Crowd *crowd =
            crowd_random(run < 4 ? 256 : random_between(1, 48), CROWD_ALL_PAIRS, run & 1);

        for (int frame = 0; frame < 60; frame++) {
            const ThudU16 found = thud_pairs_find(&crowd->pairs);

            assert_int_equal(found, crowd->pairs.count);
            thud_pairs_find_areas(&crowd->pairs);
            assert_int_equal(crowd->pairs.count, expect_pairs(crowd));
            assert_false(crowd->pairs.full);
            check_list(crowd);
            crowd_step(crowd);
        }
        crowd_free(crowd);
    }
}

static void all_256_can_overlap(void **state)
{
    Crowd *crowd = crowd_new(256, CROWD_ALL_PAIRS);

    (void)state;
    for (int id = 0; id < 256; id++) crowd_add(crowd, id, (ThudBox){INT16_MAX, INT16_MIN, 1, 1}, 0);
    assert_int_equal(thud_pairs_find(&crowd->pairs), CROWD_ALL_PAIRS);
    assert_int_equal(crowd_listed(crowd, listed), CROWD_ALL_PAIRS);
    assert_false(crowd->pairs.full);
    crowd_free(crowd);
}

static void a_full_list_is_reported_and_holds_only_true_pairs(void **state)
{
    (void)state;
    random_seed(2);
    for (int run = 0; run < 100; run++) {
        const int room = run % 10;
        Crowd *crowd = crowd_random(16, room, true);

        for (int frame = 0; frame < 40; frame++) {
            const int count = expect_pairs(crowd);

            thud_pairs_find(&crowd->pairs);
            thud_pairs_find_areas(&crowd->pairs);
            assert_int_equal(crowd->pairs.full != 0, count > room);
            assert_int_equal(crowd_listed(crowd, listed), count > room ? room : count);
            for (int i = 0; i < crowd->pairs.count; i++)
                assert_true(expected[crowd->list[i].a][crowd->list[i].b]);
            crowd_step(crowd);
        }
        crowd_free(crowd);
    }
}

static bool in_groups(const Crowd *crowd, int id, int groups)
{
    return groups >> crowd->members[id].group & 1;
}

static void check_answers(Crowd *crowd)
{
    const int a_groups = random_between(0, 255), b_groups = random_between(0, 255);
    int matching = 0;
    ThudU16 cursor = 0;
    ThudPair pair;

    for (int a = 0; a < crowd->ids; a++) {
        int groups = 0;

        for (int b = 0; b < crowd->ids; b++) {
            assert_int_equal(thud_pairs_hit(&crowd->pairs, a, b), expected[a][b]);
            if (!expected[a][b]) continue;
            groups |= 1 << crowd->members[b].group;
            matching +=
                a < b && ((in_groups(crowd, a, a_groups) && in_groups(crowd, b, b_groups)) ||
                          (in_groups(crowd, b, a_groups) && in_groups(crowd, a, b_groups)));
        }
        assert_int_equal(thud_pairs_hit_by(&crowd->pairs, a), groups);
        assert_int_equal(thud_pairs_has(&crowd->pairs, a), crowd->members[a].present);
    }
    for (; thud_pairs_next(&crowd->pairs, &cursor, a_groups, b_groups, &pair); matching--)
        assert_true(expected[pair.a][pair.b] && in_groups(crowd, pair.a, a_groups) &&
                    in_groups(crowd, pair.b, b_groups));
    assert_int_equal(matching, 0);
}

static void the_answers_follow_the_list_through_removals(void **state)
{
    (void)state;
    random_seed(3);
    for (int run = 0; run < 60; run++) {
        Crowd *crowd = crowd_random(14, CROWD_ALL_PAIRS, true);

        for (int frame = 0; frame < 20; frame++) {
            const int id = random_between(0, crowd->ids - 1);

            thud_pairs_find(&crowd->pairs);
            thud_pairs_hit_by(&crowd->pairs, 0);
            thud_pairs_find_areas(&crowd->pairs);
            expect_pairs(crowd);
            check_answers(crowd);
            if (frame & 1)
                crowd_remove(crowd, id);
            else
                crowd_add(crowd, id, crowd->members[id].box, 3);
            expect_no_pairs_for(crowd, id);
            check_answers(crowd);
            crowd_step(crowd);
        }
        crowd_free(crowd);
    }
}

static void check_query(const Crowd *crowd, ThudRect rect, int groups, const ThudU8 *ids, int room,
                        int found)
{
    int count = 0;

    for (int id = 0; id < crowd->ids; id++) {
        const Member *member = &crowd->members[id];

        if (!member->present || member->is_area || !in_groups(crowd, id, groups) ||
            !SHARE_A_PIXEL(member->box, rect))
            continue;
        if (count < room) assert_int_equal(ids[count], id);
        count++;
    }
    assert_int_equal(found, count);
}

static void a_query_names_the_boxes_that_are_there_now(void **state)
{
    (void)state;
    random_seed(4);
    for (int run = 0; run < 100; run++) {
        Crowd *crowd = crowd_random(run ? 30 : 256, 0, true);

        for (int frame = 0; frame < 20; frame++) {
            const ThudBox box = random_box_near(crowd->x, crowd->y, 30);
            const ThudRect rect = random_rect_near(crowd->x, crowd->y, 30);
            const int groups = random_between(0, 255);
            ThudU8 ids[4];

            check_query(crowd, rect, groups, ids, 4,
                        thud_pairs_in_rect(&crowd->pairs, &rect, groups, ids, 4));
            check_query(crowd, (ThudRect){box.x, box.y, box.w, box.h}, groups, ids, 4,
                        thud_pairs_in_box(&crowd->pairs, &box, groups, ids, 4));
            crowd_step(crowd);
        }
        crowd_free(crowd);
    }
}

/* While a round goes on the boxes move, and members come and go. */
static void a_capped_round_starves_no_pair(void **state)
{
    (void)state;
    random_seed(5);
    for (int run = 0; run < 200; run++) {
        Crowd *crowd = crowd_random(random_between(1, 24), CROWD_ALL_PAIRS, false);
        const int cap = random_between(1, 12);

        for (int round = 0; round < 8; round++) {
            int before = 0;

            expect_pairs(crowd);
            while (!thud_pairs_find_some(&crowd->pairs, cap)) {
                const int id = random_between(0, crowd->ids - 1), change = random_between(0, 7);
                ThudBox *box = &crowd->members[id].box;

                assert_in_range(crowd->pairs.count, before, before + cap);
                before = crowd->pairs.count;
                *box = random_box_near(box->x, box->y, 20);
                if (change == 0) crowd_remove(crowd, id);
                if (change == 1) crowd_add(crowd, id, *box, 0);
                if (change <= 1) expect_no_pairs_for(crowd, id);
            }
            check_list(crowd);
            crowd_step(crowd);
        }
        crowd_free(crowd);
    }
}

/* A round with a cap of 1 takes a call for each test. */
static int count_tests(Crowd *crowd)
{
    int calls = 1;

    while (!thud_pairs_find_some(&crowd->pairs, 1)) calls++;
    return calls;
}

static void line_up(Crowd *crowd, int step_x, int step_y)
{
    for (int id = 0; id < crowd->ids; id++) {
        const int place = id * 77 % crowd->ids - crowd->ids / 2;

        crowd->members[id].box =
            (ThudBox){place * step_x + id % 3, place * step_y + id % 5, 12, 12};
    }
}

static void rows_and_columns_take_few_tests(void **state)
{
    static const int steps[] = {9, 16, 64, 128, 256, 512, 1024};

    (void)state;
    for (int ids = 32; ids <= 256; ids *= 2)
        for (size_t i = 0; i < sizeof steps / sizeof steps[0] && steps[i] * ids < 40000; i++) {
            Crowd *crowd = crowd_new(ids, CROWD_ALL_PAIRS);

            for (int id = 0; id < ids; id++) crowd_add(crowd, id, (ThudBox){0, 0, 0, 0}, 0);
            for (int turn = 0; turn < 3; turn++) {
                line_up(crowd, turn & 1 ? steps[i] : 0, turn & 1 ? 0 : steps[i]);
                for (int frame = 0; frame < (turn ? 100 : 0); frame++)
                    thud_pairs_find(&crowd->pairs);
                assert_in_range(count_tests(crowd), 1, 2 * ids);
            }
            crowd_free(crowd);
        }
}

static void groups_that_do_not_meet_take_no_tests(void **state)
{
    static const ThudGroups table[THUD_GROUP_COUNT] = {THUD_GROUP(7)};
    Crowd *crowd = crowd_new(64, CROWD_ALL_PAIRS);

    (void)state;
    for (int id = 0; id < 64; id++) crowd_add(crowd, id, (ThudBox){0, 0, 8, 8}, id == 30 ? 0 : 7);
    thud_pairs_set_table(&crowd->pairs, table);
    assert_int_equal(count_tests(crowd), 63);
    thud_pairs_set_table(&crowd->pairs, NULL);
    assert_int_equal(count_tests(crowd), 64 * 63 / 2);
    crowd_free(crowd);
}

static void bad_arguments_are_caught(void **state)
{
    static ThudPairSlot slots[4];
    static ThudPairs pairs;
    const ThudBox box = {0, 0, 1, 1};

    (void)state;
    expect_assert_failure(thud_pairs_init(&pairs, slots, 257, NULL, 0));
    thud_pairs_init(&pairs, slots, 4, NULL, 0);
    expect_assert_failure(thud_pairs_add(&pairs, 4, &box, THUD_GROUP(0)));
    expect_assert_failure(thud_pairs_add(&pairs, 0, NULL, THUD_GROUP(0)));
    expect_assert_failure(thud_pairs_set_group(&pairs, 1, THUD_GROUP(0)));
    expect_assert_failure(thud_pairs_find_some(&pairs, 0));
    thud_pairs_remove(&pairs, 200);
    assert_false(thud_pairs_has(&pairs, 0));
    assert_false(thud_pairs_has(&pairs, 200));
    assert_int_equal(thud_pairs_find(&pairs), 0);
    expect_assert_failure(thud_pairs_add(&pairs, 0, &box, 0));
    expect_assert_failure(thud_pairs_add(&pairs, 1, &box, THUD_GROUP(0) | THUD_GROUP(1)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_is_found_once),
        cmocka_unit_test(all_256_can_overlap),
        cmocka_unit_test(a_full_list_is_reported_and_holds_only_true_pairs),
        cmocka_unit_test(the_answers_follow_the_list_through_removals),
        cmocka_unit_test(a_query_names_the_boxes_that_are_there_now),
        cmocka_unit_test(a_capped_round_starves_no_pair),
        cmocka_unit_test(rows_and_columns_take_few_tests),
        cmocka_unit_test(groups_that_do_not_meet_take_no_tests),
        cmocka_unit_test(bad_arguments_are_caught),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
