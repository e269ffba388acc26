/* Nudging, dropping, bouncing, looking, resizing and freeing. */
#include <stdlib.h>

#include "support/scene.h"
#include "support/unit.h"
#include "support/world.h"

static Scene scene;
static World world;

static int nudge(double vx, double vy, int sides, int allowance)
{
    scene_velocity(&scene, vx, vy);
    return scene_from_sides(
        &scene,
        thud_move_nudged(&scene.body, scene.map, scene_to_sides(&scene, sides), (ThudU8)allowance));
}

static void k07_a_clipped_corner_is_eased_past(void **state)
{
    (void)state;
    EACH_VIEW (8) {
        scene_open(&scene, view, "...|#.#");
        scene_body(&scene, 10, 0, 8, 8);
        assert_int_equal(nudge(0, 2, THUD_ALL_SIDES, 0), THUD_BOTTOM);
        assert_int_equal(nudge(0, 2, THUD_TOP, 3), THUD_BOTTOM);
        assert_at(&scene, 10, 0);
        scene_body(&scene, 10, 0, 8, 8);
        assert_int_equal(nudge(0, 2, THUD_BOTTOM, 3), 0);
        assert_at(&scene, 8, 2);
        scene_body(&scene, 12, 0, 8, 8);
        assert_int_equal(nudge(0, 2, THUD_BOTTOM, 3), THUD_BOTTOM);
        assert_at(&scene, 12, 0);
        scene_body(&scene, 10, 0, 8, 8);
        assert_int_equal(nudge(0.25, 2, THUD_BOTTOM, 3), THUD_BOTTOM); /* against the held way */
        assert_at(&scene, 10, 0);
    }
    EACH_VIEW (2) {
        scene_open(&scene, view, "..|..|.#|.#");
        scene_body(&scene, 0, 10, 8, 8);
        assert_int_equal(nudge(1, -1, THUD_RIGHT, 3), THUD_RIGHT); /* it would add height */
        assert_at(&scene, 0, 9);
        assert_int_equal(nudge(1, -1, THUD_RIGHT, 3), 0);
        assert_at(&scene, 1, 8);
    }
}

static void a_nudge_never_enters_a_solid(void **state)
{
    ThudBody body;
    ThudBody plain;
    int nudges = 0;
    (void)state;
    random_seed(1);
    for (int i = 0; i < 400; i++) {
        world_init(&world, 12, 12, 8, 8);
        world_scatter(&world, 15, i % 2 ? "#=" : "###/\\");
        world_open(&world, THUD_LAYOUT_BYTES, -1);
        thud_body_init(&body, 40, 40, (ThudU8)random_between(1, 16), (ThudU8)random_between(1, 16));
        if (!thud_unstick(&body, &world.map, 20)) continue;
        for (int frame = 0; frame < 80; frame++) {
            if (frame % 8 == 0) body.vx = (ThudFix)(random_between(-2, 2) * 300);
            if (frame % 8 == 4) body.vy = (ThudFix)(random_between(-2, 2) * 300);
            thud_look(&body, &world.map, &plain);
            thud_move_nudged(&body, &world.map, THUD_ALL_SIDES, 4);
            assert_false(thud_embedded(&body, &world.map));
            nudges += body.box.x != plain.box.x || body.box.y != plain.box.y;
        }
    }
    assert_true(nudges > 200);
}

static void k13_one_request_drops_through_one_platform(void **state)
{
    (void)state;
    EACH_VIEW (2) {
        scene_open(&scene, view, "....|==##|==..|####");
        scene_body(&scene, 10, 0, 12, 8);
        assert_false(thud_drop(&scene.body, scene.map));
        assert_at(&scene, 10, 0);
        scene_body(&scene, 0, 0, 12, 8);
        for (int floor = 8; floor <= 16; floor += 8) {
            assert_true(thud_drop(&scene.body, scene.map));
            assert_false(thud_drop(&scene.body, scene.map));
            assert_int_equal(scene_move(&scene, 0, 100), THUD_BOTTOM);
            assert_at(&scene, 0, floor);
        }
        assert_false(thud_drop(&scene.body, scene.map));
    }
}

static void a_ladder_top_is_a_floor_until_the_ladder_is_passed(void **state)
{
    (void)state;
    scene_open(&scene, 0, ".|T|H|#");
    scene_body(&scene, 0, 0, 8, 8);
    assert_int_equal(scene_move(&scene, 0, 3), THUD_BOTTOM);
    thud_body_set_passes(&scene.body, THUD_ZONE_LADDER);
    assert_int_equal(scene_move(&scene, 0, 3), 0);
    assert_int_equal(scene.body.zones, THUD_ZONE_LADDER);
}

static void the_ground_is_the_cell_nearest_the_middle(void **state)
{
    static const ThudKind kinds[] = {THUD_KIND_ICE,   THUD_KIND_ICE,   THUD_KIND_SOLID,
                                     THUD_KIND_SOLID, THUD_KIND_SOLID, THUD_KIND_NONE};
    (void)state;
    EACH_VIEW (2) {
        scene_open(&scene, view, ".....|II#..|.....");
        for (int i = 0; i < 6; i++) {
            scene_body(&scene, i * 4 + 4, 0, 12, 8);
            assert_int_equal(thud_ground_kind(&scene.body, scene.map, NULL), kinds[i]);
        }
    }
}

static void k20_embedded_bodies_are_found_and_freed(void **state)
{
    (void)state;
    EACH_VIEW (2) {
        scene_open(&scene, view, "..#..|..#..|..#..|#####");
        scene_body(&scene, 11, 4, 8, 8);
        assert_true(thud_embedded(&scene.body, scene.map));
        for (int frame = 0; frame < 50; frame++) scene_move(&scene, 0, 4);
        assert_at(&scene, 11, 8);
        assert_false(thud_unstick(&scene.body, scene.map, 2));
        assert_at(&scene, 11, 8);
        assert_true(thud_unstick(&scene.body, scene.map, 3));
        assert_at(&scene, 8, 8);

        scene_open(&scene, view, "#..|...|###");
        scene_body(&scene, 2, 8, 8, 8);
        assert_false(thud_resize(&scene.body, scene.map, 8, 16, THUD_BOTTOM));
        assert_at(&scene, 2, 8);
        assert_int_equal(scene.body.box.h, 8);
        scene_move(&scene, 10, 0);
        assert_true(thud_resize(&scene.body, scene.map, 12, 16, THUD_BOTTOM));
        assert_at(&scene, 10, 0);
        assert_true(thud_resize(&scene.body, scene.map, 4, 4,
                                scene_to_sides(&scene, THUD_RIGHT | THUD_TOP)));
        assert_at(&scene, 18, 0);
    }
}

static void unstick_finds_the_nearest_free_place(void **state)
{
    ThudBody body;
    (void)state;
    random_seed(2);
    for (int i = 0; i < 150; i++) {
        world_init(&world, 10, 10, 8, 4 << i % 2);
        world_scatter(&world, 25, "#");
        world_open(&world, THUD_LAYOUT_BYTES, -1);
        ModelBody model = model_body(random_between(0, 70), random_between(0, 30),
                                     random_between(1, 12), random_between(1, 12));
        thud_body_init(&body, (ThudS16)model.x, (ThudS16)model.y, (ThudU8)model.w, (ThudU8)model.h);
        int nearest = 99;
        for (int at = 0; at < 13 * 13; at++) {
            ModelBody moved =
                model_body(model.x + at % 13 - 6, model.y + at / 13 - 6, model.w, model.h);
            int distance = abs(at % 13 - 6) + abs(at / 13 - 6);
            if (distance < nearest && !model_embedded(&moved, &world.model)) nearest = distance;
        }
        assert_int_equal(thud_unstick(&body, &world.map, 6) != 0, nearest < 99);
        assert_int_equal(abs(body.box.x - model.x) + abs(body.box.y - model.y), nearest % 99);
    }
}

static void a_bounce_turns_only_the_blocked_axis(void **state)
{
    ThudBody after;
    (void)state;
    EACH_VIEW (8) {
        scene_open(&scene, view, "..|..|..|..");
        scene_body(&scene, 6, 10, 8, 8);
        scene_velocity(&scene, 3, 1);
        ThudSides sides = thud_look(&scene.body, scene.map, &after);
        assert_at(&scene, 6, 10);
        assert_int_equal(thud_move(&scene.body, scene.map), sides);
        assert_memory_equal(&after.box, &scene.body.box, sizeof after.box);
        thud_bounce(&scene.body, sides, THUD_FIX(0.75));
        thud_bounce(&scene.body, sides, THUD_FIX(0.75)); /* it is already leaving */
        for (int frame = 0; frame < 3; frame++) thud_move(&scene.body, scene.map);
        assert_at(&scene, 2, 14);
    }
}

static void each_probe_macro_asks_about_its_own_side(void **state)
{
    (void)state;
    scene_open(&scene, 0, "..|..");
    scene_body(&scene, 0, 0, 8, 8);
    assert_true(thud_on_left_wall(&scene.body, scene.map) &&
                thud_on_ceiling(&scene.body, scene.map));
    assert_false(thud_on_right_wall(&scene.body, scene.map) ||
                 thud_on_ground(&scene.body, scene.map));
    scene_body(&scene, 8, 0, 8, 8);
    assert_true(thud_on_right_wall(&scene.body, scene.map) &&
                thud_on_ceiling(&scene.body, scene.map));
    assert_false(thud_on_left_wall(&scene.body, scene.map) ||
                 thud_on_ground(&scene.body, scene.map));
}

static void set_fractions_count_in_the_first_move_of_a_body_and_its_copy(void **state)
{
    ThudBody copy;

    (void)state;
    scene_open(&scene, 0, "..|..");
    scene_body(&scene, 4, 4, 2, 2);
    thud_body_set_fractions(&scene.body, 200, 50);
    scene_velocity(&scene, 0.25, -0.25);
    thud_body_copy(&copy, &scene.body);
    thud_move(&scene.body, scene.map);
    thud_move(&copy, scene.map);
    assert_at(&scene, 5, 3);
    assert_memory_equal(&copy.box, &scene.body.box, sizeof copy.box);
    assert_int_equal(copy.fx, 8);
    assert_int_equal(copy.fy, 242);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k07_a_clipped_corner_is_eased_past),
        cmocka_unit_test(a_nudge_never_enters_a_solid),
        cmocka_unit_test(k13_one_request_drops_through_one_platform),
        cmocka_unit_test(a_ladder_top_is_a_floor_until_the_ladder_is_passed),
        cmocka_unit_test(the_ground_is_the_cell_nearest_the_middle),
        cmocka_unit_test(k20_embedded_bodies_are_found_and_freed),
        cmocka_unit_test(unstick_finds_the_nearest_free_place),
        cmocka_unit_test(a_bounce_turns_only_the_blocked_axis),
        cmocka_unit_test(each_probe_macro_asks_about_its_own_side),
        cmocka_unit_test(set_fractions_count_in_the_first_move_of_a_body_and_its_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
