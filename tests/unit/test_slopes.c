/* The pitfalls of slopes, each mirrored too. */
#include "support/scene.h"
#include "support/unit.h"

static Scene scene;

static void stand(int x, int w, int h)
{
    scene_body(&scene, x, 0, w, h);
    assert_int_equal(scene_move(&scene, 0, 100), THUD_BOTTOM);
}

static void feet_rest_at_the_published_heights(void **state)
{
    static const char *const maps[] = {".|/|#", ".|\\|#", ".|a|#", ".|b|#", ".|c|#", ".|d|#"};
    static const char *const depths[] = {"87654321", "12345678", "88776655",
                                         "55667788", "44332211", "11223344"};
    (void)state;
    EACH_VIEW (4) {
        for (int shape = 0; shape < 6; shape++) {
            scene_open(&scene, view, maps[shape]);
            for (int x = 0; x < 8; x++) {
                stand(x, 1, 4);
                assert_int_equal(scene_y(&scene) + 4 - 8, depths[shape][x] - '0');
            }
        }
    }
}

static void k14_a_walker_follows_a_slope(void **state)
{
    (void)state;
    EACH_VIEW (2) {
        scene_open(&scene, view,
                   "................|................|................|"
                   "....../#db......|....ac####\\.....|################");
        for (int speed = 64; speed <= 8 * 256; speed += 64) {
            stand(0, 12, 14);
            for (int frame = 1; frame * speed / 256 < 116; frame++) {
                assert_int_equal(scene_move(&scene, speed / 256.0, 0.01), THUD_BOTTOM);
                assert_int_equal(scene_x(&scene), frame * speed / 256);
            }
            assert_int_equal(scene_y(&scene), 26);
        }

        stand(45, 12, 14);
        assert_int_equal(scene_y(&scene), 32 - 3 - 14);
        assert_int_equal(thud_ground_slope(&scene.body, scene.map),
                         THUD_SLOPE_FULL | (view ? THUD_SLOPE_LEFT : 0));
        for (int frame = 0; frame < 100; frame++) scene_move(&scene, 0, 0.3);
        assert_at(&scene, 45, 15);

        assert_int_equal(scene_move(&scene, -2, -1), 0); /* a jump downhill */
        assert_at(&scene, 43, 14);

        stand(45, 12, 14);
        thud_body_set_slopes(&scene.body, THUD_SLOPES_LAUNCH);
        assert_int_equal(scene_move(&scene, -2, 0), 0);
        assert_at(&scene, 43, 15);

        scene_open(&scene, view, ".....|.....|/#...|#####");
        stand(8, 8, 8);
        assert_int_equal(scene_move(&scene, 9, 0), 0); /* off a ledge */
        assert_at(&scene, 17, 8);
    }
}

static void k15_joins_never_sink_or_drop_a_walker(void **state)
{
    (void)state;
    EACH_VIEW (2) {
        scene_open(&scene, view,
                   ".............|.............|../\\....../==|./##\\/##\\/#..|#############");
        for (int w = 1; w <= 16; w++) {
            for (int x = 1; x + w < 104; x++) {
                stand(x, w, 12);
                int y = scene_y(&scene);
                for (int way = -1; way <= 1; way += 2) {
                    assert_int_equal(scene_move(&scene, way, 0.25), THUD_BOTTOM);
                    assert_in_range(scene_y(&scene) - y + 1, 0, 2);
                    assert_false(thud_embedded(&scene.body, scene.map));
                    assert_int_equal(scene_move(&scene, -way, 0.25), THUD_BOTTOM);
                    assert_at(&scene, x, y);
                }
            }
        }
    }
}

static void k16_slopes_met_in_the_air(void **state)
{
    (void)state;
    EACH_VIEW (4) {
        scene_open(&scene, view, "......|......|..../#|.../##|../###|######");
        scene_body(&scene, 8, 31, 8, 8);
        for (int frame = 1; frame <= 6; frame++) {
            assert_int_equal(scene_move(&scene, 4, -1), 0);
            assert_false(thud_embedded(&scene.body, scene.map));
        }
        assert_at(&scene, 32, 32 - 20 - 1);

        scene_body(&scene, 8, 31, 8, 8);
        thud_body_set_slopes(&scene.body, THUD_SLOPES_STOP);
        assert_int_equal(scene_move(&scene, 100, 0), THUD_RIGHT);
        assert_at(&scene, 13, 31);
        assert_int_equal(scene_blocker(&scene, THUD_RIGHT).col, 2);

        scene_open(&scene, view, ".....|../..|.....|.....");
        scene_body(&scene, 10, 20, 8, 8);
        assert_int_equal(scene_move(&scene, 0, -100), THUD_TOP);
        assert_at(&scene, 10, 16);
        assert_int_equal(scene_move(&scene, 0, 2), 0);
        scene_body(&scene, 30, 6, 8, 8);
        assert_int_equal(scene_move(&scene, -100, 0), THUD_LEFT);
        assert_at(&scene, 24, 6);

        scene_open(&scene, view, "#####|.....|../##|#####");
        scene_body(&scene, 0, 12, 8, 12);
        assert_int_equal(scene_move(&scene, 100, 0), THUD_RIGHT);
        assert_at(&scene, 16, 8);
        assert_false(thud_embedded(&scene.body, scene.map));
    }
}

/* Nothing is under a diagonal one cell thick, and the thin end of each cell has no solid pixel. */
static void nothing_falls_through_a_bare_slope(void **state)
{
    (void)state;
    EACH_VIEW (4) {
        scene_open(&scene, view, "....|....|.../|../.|./..|/...|....|....");
        for (int w = 1; w <= 20; w++) {
            for (int x = 0; x + w <= 32; x++) {
                scene_body(&scene, x, 0, w, 3);
                assert_int_equal(scene_move(&scene, 0, 127), THUD_BOTTOM);
                assert_int_equal(scene_y(&scene) + 3, 48 - (x + w / 2));
            }
        }
    }
}

static void floor_ahead_sees_ledges_but_not_hills(void **state)
{
    (void)state;
    EACH_VIEW (2) {
        scene_open(&scene, view, ".........|.........|../#\\....|######=..|.........|.........");
        for (int x = 0; x < 56; x++) {
            stand(x, 12, 14);
            assert_int_equal(thud_floor_ahead(&scene.body, scene.map,
                                              scene_to_sides(&scene, THUD_RIGHT), 0) != 0,
                             x + 12 < 56);
        }
        assert_false(
            thud_floor_ahead(&scene.body, scene.map, scene_to_sides(&scene, THUD_RIGHT), 23));
        assert_true(
            thud_floor_ahead(&scene.body, scene.map, scene_to_sides(&scene, THUD_RIGHT), 24));
        stand(0, 12, 14);
        assert_true(thud_floor_ahead(&scene.body, scene.map, scene_to_sides(&scene, THUD_LEFT), 0));
    }
}

/* It is lifted on to the high half, where the ceiling slope leaves no room. */
static void a_pinched_body_is_blocked_by_the_slope_that_lifts_it(void **state)
{
    ThudCell cell;

    (void)state;
    scene_open(&scene, 0, ".4|.c|##");
    scene_body(&scene, 6, 8, 2, 7);
    assert_int_equal(scene_move(&scene, 1, 0), THUD_RIGHT);
    assert_int_equal(thud_blocker(&scene.body, scene.map, THUD_RIGHT, &cell),
                     THUD_KIND_SLOPE_HIGH_RIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(feet_rest_at_the_published_heights),
        cmocka_unit_test(k14_a_walker_follows_a_slope),
        cmocka_unit_test(k15_joins_never_sink_or_drop_a_walker),
        cmocka_unit_test(k16_slopes_met_in_the_air),
        cmocka_unit_test(nothing_falls_through_a_bare_slope),
        cmocka_unit_test(a_pinched_body_is_blocked_by_the_slope_that_lifts_it),
        cmocka_unit_test(floor_ahead_sees_ledges_but_not_hills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
