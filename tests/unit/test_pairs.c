/* The broad phase and its results, against testing every pair. */
#include <string.h>

#include "support/scene.h"

static PairSet listed, expected;

static int expect_pairs(const Scene *scene)
{
    int count = 0;

    for (int a = 0; a < scene->ids; a++)
        for (int b = a; b < scene->ids; b++) {
            expected[a][b] = expected[b][a] = scene_should_pair(scene, a, b);
            count += expected[a][b];
        }
    return count;
}

static void check_list(const Scene *scene)
{
    scene_listed(scene, listed);
    for (int id = 0; id < scene->ids; id++)
        assert_memory_equal(listed[id], expected[id], (size_t)scene->ids);
}

static void expect_no_pairs_for(const Scene *scene, int id)
{
    for (int other = 0; other < scene->ids; other++)
        expected[id][other] = expected[other][id] = false;
}

static void every_pair_is_found_once(void **state)
{
    (void)state;
    random_seed(1);
    for (int run = 0; run < 100; run++) {
        Scene *scene =
            scene_random(run < 4 ? 256 : random_between(1, 48), SCENE_ALL_PAIRS, run & 1);

        for (int frame = 0; frame < 60; frame++) {
            const ThudU16 found = thud_pairs_find(&scene->pairs);

            assert_int_equal(found, scene->pairs.count);
            thud_pairs_find_areas(&scene->pairs);
            assert_int_equal(scene->pairs.count, expect_pairs(scene));
            assert_false(scene->pairs.full);
            check_list(scene);
            scene_step(scene);
        }
        scene_free(scene);
    }
}

static void all_256_can_overlap(void **state)
{
    Scene *scene = scene_new(256, SCENE_ALL_PAIRS);

    (void)state;
    for (int id = 0; id < 256; id++) scene_add(scene, id, (ThudBox){INT16_MAX, INT16_MIN, 1, 1}, 0);
    assert_int_equal(thud_pairs_find(&scene->pairs), SCENE_ALL_PAIRS);
    assert_int_equal(scene_listed(scene, listed), SCENE_ALL_PAIRS);
    assert_false(scene->pairs.full);
    scene_free(scene);
}

static void a_full_list_is_reported_and_holds_only_true_pairs(void **state)
{
    (void)state;
    random_seed(2);
    for (int run = 0; run < 100; run++) {
        const int room = run % 10;
        Scene *scene = scene_random(16, room, true);

        for (int frame = 0; frame < 40; frame++) {
            const int count = expect_pairs(scene);

            thud_pairs_find(&scene->pairs);
            thud_pairs_find_areas(&scene->pairs);
            assert_int_equal(scene->pairs.full != 0, count > room);
            assert_int_equal(scene_listed(scene, listed), count > room ? room : count);
            for (int i = 0; i < scene->pairs.count; i++)
                assert_true(expected[scene->list[i].a][scene->list[i].b]);
            scene_step(scene);
        }
        scene_free(scene);
    }
}

static bool in_groups(const Scene *scene, int id, int groups)
{
    return groups >> scene->members[id].group & 1;
}

static void check_answers(Scene *scene)
{
    const int a_groups = random_between(0, 255), b_groups = random_between(0, 255);
    int matching = 0;
    ThudU16 cursor = 0;
    ThudPair pair;

    for (int a = 0; a < scene->ids; a++) {
        int groups = 0;

        for (int b = 0; b < scene->ids; b++) {
            assert_int_equal(thud_pairs_hit(&scene->pairs, a, b), expected[a][b]);
            if (!expected[a][b]) continue;
            groups |= 1 << scene->members[b].group;
            matching +=
                a < b && ((in_groups(scene, a, a_groups) && in_groups(scene, b, b_groups)) ||
                          (in_groups(scene, b, a_groups) && in_groups(scene, a, b_groups)));
        }
        assert_int_equal(thud_pairs_hit_by(&scene->pairs, a), groups);
        assert_int_equal(thud_pairs_has(&scene->pairs, a), scene->members[a].present);
    }
    for (; thud_pairs_next(&scene->pairs, &cursor, a_groups, b_groups, &pair); matching--)
        assert_true(expected[pair.a][pair.b] && in_groups(scene, pair.a, a_groups) &&
                    in_groups(scene, pair.b, b_groups));
    assert_int_equal(matching, 0);
}

static void the_answers_follow_the_list_through_removals(void **state)
{
    (void)state;
    random_seed(3);
    for (int run = 0; run < 60; run++) {
        Scene *scene = scene_random(14, SCENE_ALL_PAIRS, true);

        for (int frame = 0; frame < 20; frame++) {
            const int id = random_between(0, scene->ids - 1);

            thud_pairs_find(&scene->pairs);
            thud_pairs_hit_by(&scene->pairs, 0);
            thud_pairs_find_areas(&scene->pairs);
            expect_pairs(scene);
            check_answers(scene);
            if (frame & 1)
                scene_remove(scene, id);
            else
                scene_add(scene, id, scene->members[id].box, 3);
            expect_no_pairs_for(scene, id);
            check_answers(scene);
            scene_step(scene);
        }
        scene_free(scene);
    }
}

static void check_query(const Scene *scene, ThudRect rect, int groups, const ThudU8 *ids, int room,
                        int found)
{
    int count = 0;

    for (int id = 0; id < scene->ids; id++) {
        const Member *member = &scene->members[id];

        if (!member->present || member->is_area || !in_groups(scene, id, groups) ||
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
        Scene *scene = scene_random(run ? 30 : 256, 0, true);

        for (int frame = 0; frame < 20; frame++) {
            const ThudBox box = random_box_near(scene->x, scene->y, 30);
            const ThudRect rect = random_rect_near(scene->x, scene->y, 30);
            const int groups = random_between(0, 255);
            ThudU8 ids[4];

            check_query(scene, rect, groups, ids, 4,
                        thud_pairs_in_rect(&scene->pairs, &rect, groups, ids, 4));
            check_query(scene, (ThudRect){box.x, box.y, box.w, box.h}, groups, ids, 4,
                        thud_pairs_in_box(&scene->pairs, &box, groups, ids, 4));
            scene_step(scene);
        }
        scene_free(scene);
    }
}

/* While a round goes on the boxes move, and members come and go. */
static void a_capped_round_starves_no_pair(void **state)
{
    (void)state;
    random_seed(5);
    for (int run = 0; run < 200; run++) {
        Scene *scene = scene_random(random_between(1, 24), SCENE_ALL_PAIRS, false);
        const int cap = random_between(1, 12);

        for (int round = 0; round < 8; round++) {
            int before = 0;

            expect_pairs(scene);
            while (!thud_pairs_find_some(&scene->pairs, cap)) {
                const int id = random_between(0, scene->ids - 1), change = random_between(0, 7);
                ThudBox *box = &scene->members[id].box;

                assert_in_range(scene->pairs.count, before, before + cap);
                before = scene->pairs.count;
                *box = random_box_near(box->x, box->y, 20);
                if (change == 0) scene_remove(scene, id);
                if (change == 1) scene_add(scene, id, *box, 0);
                if (change <= 1) expect_no_pairs_for(scene, id);
            }
            check_list(scene);
            scene_step(scene);
        }
        scene_free(scene);
    }
}

/* A round with a cap of 1 takes a call for each test. */
static int count_tests(Scene *scene)
{
    int calls = 1;

    while (!thud_pairs_find_some(&scene->pairs, 1)) calls++;
    return calls;
}

static void line_up(Scene *scene, int step_x, int step_y)
{
    for (int id = 0; id < scene->ids; id++) {
        const int place = id * 77 % scene->ids - scene->ids / 2;

        scene->members[id].box =
            (ThudBox){place * step_x + id % 3, place * step_y + id % 5, 12, 12};
    }
}

static void rows_and_columns_take_few_tests(void **state)
{
    static const int steps[] = {9, 16, 64, 128, 256, 512, 1024};

    (void)state;
    for (int ids = 32; ids <= 256; ids *= 2)
        for (size_t i = 0; i < sizeof steps / sizeof steps[0] && steps[i] * ids < 40000; i++) {
            Scene *scene = scene_new(ids, SCENE_ALL_PAIRS);

            for (int id = 0; id < ids; id++) scene_add(scene, id, (ThudBox){0, 0, 0, 0}, 0);
            for (int turn = 0; turn < 3; turn++) {
                line_up(scene, turn & 1 ? steps[i] : 0, turn & 1 ? 0 : steps[i]);
                for (int frame = 0; frame < (turn ? 100 : 0); frame++)
                    thud_pairs_find(&scene->pairs);
                assert_in_range(count_tests(scene), 1, 2 * ids);
            }
            scene_free(scene);
        }
}

static void groups_that_do_not_meet_take_no_tests(void **state)
{
    static const ThudGroups table[THUD_GROUP_COUNT] = {THUD_GROUP(7)};
    Scene *scene = scene_new(64, SCENE_ALL_PAIRS);

    (void)state;
    for (int id = 0; id < 64; id++) scene_add(scene, id, (ThudBox){0, 0, 8, 8}, id == 30 ? 0 : 7);
    thud_pairs_set_table(&scene->pairs, table);
    assert_int_equal(count_tests(scene), 63);
    thud_pairs_set_table(&scene->pairs, NULL);
    assert_int_equal(count_tests(scene), 64 * 63 / 2);
    scene_free(scene);
}

static void bad_arguments_are_caught(void **state)
{
    static ThudPairSlot slots[4];
    static ThudPairs pairs;
    const ThudBox box = {0, 0, 1, 1};

    (void)state;
    expect_assert_failure(thud_pairs_init(&pairs, slots, 257, NULL, 0));
    thud_pairs_init(&pairs, slots, 4, NULL, 0);
    expect_assert_failure(thud_pairs_add(&pairs, 4, &box, 0));
    expect_assert_failure(thud_pairs_add(&pairs, 0, NULL, 0));
    expect_assert_failure(thud_pairs_add(&pairs, 0, &box, 8));
    expect_assert_failure(thud_pairs_set_group(&pairs, 1, 0));
    expect_assert_failure(thud_pairs_find_some(&pairs, 0));
    thud_pairs_remove(&pairs, 200);
    assert_false(thud_pairs_has(&pairs, 0));
    assert_false(thud_pairs_has(&pairs, 200));
    assert_int_equal(thud_pairs_find(&pairs), 0);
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
