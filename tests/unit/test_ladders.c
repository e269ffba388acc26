/* The platformer on ladders, with plain tops and with one-way tops. */
#include "support/hero.h"

static const char *const shafts[] = {".....|.....|##H##|..H..|..H..|#####",
                                     ".....|.....|##T##|..H..|..H..|#####"};
#define EACH_SHAFT for (int i = 0, way = 0; i < 4; i++, way = i & 1)
#define SHAFT shafts[i >> 1]

static void k17_climbs_up_to_stand_on_the_top_and_down_to_the_floor(void **state)
{
    (void)state;
    EACH_SHAFT
    {
        for (int speed = 64; speed <= THUD_FIX(4); speed += 96) {
            start(SHAFT, way, 10, 32, 8, 8);
            settings.climb_speed = (ThudFix)speed;
            for (int round = 0; round < 2; round++) {
                assert_int_equal(hold_until(U, THUD_ON_LADDER), 1);
                hold_until(U, THUD_ON_GROUND);
                for (int frame = 0; frame < 20; frame++) {
                    assert_int_equal(hold(frame < 10 ? U : 0, 1), 0);
                    assert_int_equal(hero.state, THUD_ON_GROUND);
                    assert_int_equal(X, 16);
                    assert_int_equal(Y, 8);
                }
                assert_int_equal(hold_until(D, THUD_ON_LADDER), 1);
                hold_until(D, THUD_ON_GROUND);
                hold(D, 10);
                assert_int_equal(hero.state, THUD_ON_GROUND);
                assert_int_equal(Y, 32);
            }
        }
    }
}

static void k17_walks_over_the_top_and_jumps_from_it(void **state)
{
    (void)state;
    EACH_SHAFT
    {
        start(SHAFT, way, 0, 8, 4, 8);
        while (X < 36) {
            hold(R, 1);
            assert_int_equal(hero.state, THUD_ON_GROUND);
            assert_int_equal(Y, 8);
        }
        start(SHAFT, way, 18, 8, 4, 8);
        hold(J, 20);
        assert_int_equal(Y, 8 - 40);
        hold_until(0, THUD_ON_GROUND);
        assert_int_equal(Y, 8);
    }
}

static void k17_lands_on_the_top_from_any_height(void **state)
{
    (void)state;
    EACH_SHAFT
    {
        for (int y = -150; y <= 8; y++) {
            start(SHAFT, way, 17, y, 6, 8);
            settings.max_fall = THUD_FIX(12);
            settings.gravity = THUD_FIX(1);
            hold_until(0, THUD_ON_GROUND);
            assert_int_equal(Y, 8);
        }
    }
}

static void k17_falling_with_down_held_grabs_it(void **state)
{
    (void)state;
    EACH_SHAFT
    {
        start(SHAFT, way, 19, -30, 8, 8);
        hold_until(D, THUD_ON_LADDER);
        assert_int_equal(Y, 8);
        while (Y < 20) {
            hold(D, 1);
            assert_int_equal(hero.state, THUD_ON_LADDER);
        }
        hold(0, 30);
        assert_int_equal(Y, 20);
        hold_until(U, THUD_ON_GROUND);
        assert_int_equal(Y, 8);
    }
}

static void k17_centring_stops_at_a_wall(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start("#H..|#H..|#H..|#H..|#H..", way, 14, 26, 12, 14);
        hold(U, 12);
        assert_int_equal(hero.state, THUD_ON_LADDER);
        assert_int_equal(X, 8);
        assert_int_equal(Y, 14);
    }
}

static void a_hero_too_wide_for_the_hole_stays_on_top(void **state)
{
    (void)state;
    EACH_SHAFT
    {
        start(SHAFT, way, 14, 2, 12, 14);
        for (int frame = 0; frame < 10; frame++) {
            assert_int_equal(hold(D, 1), 0);
            assert_int_equal(hero.state, THUD_ON_GROUND);
        }
        assert_int_equal(Y, 2);
    }
}

static void a_wide_hero_goes_down_between_one_way_cells_and_down_a_double_ladder(void **state)
{
    static const char *const maps[] = {"......|......|==T===|..H...|..H...",
                                       "......|......|##HH##|..HH..|..HH.."};
    (void)state;
    for (int i = 0; i < 4; i++) {
        start(maps[i >> 1], i & 1, 6, 2, 12, 14);
        hold(D, 60);
        assert_int_equal(X, i >> 1 ? 18 : 14);
        assert_int_equal(Y, 26);
    }
}

static void leaves_by_jumping_stepping_off_or_running_out_of_ladder(void **state)
{
    static const char *const hanging = ".H...|.H...|.H...|.H...|.H...|.....|.....|.....|.....";

    (void)state;
    BOTH_WAYS
    {
        start(hanging, way, 8, 30, 8, 8);
        hold(U, 1);
        const int y = Y;
        assert_int_equal(hold(U | J, 20), THUD_JUMPED);
        assert_int_equal(Y, y - 40);

        start(hanging, way, 8, 10, 8, 8);
        hold(U | R, 3);
        assert_int_equal(hero.state, THUD_ON_LADDER);
        assert_int_equal(hold_until(R, THUD_IN_AIR), 1);

        start(hanging, way, 8, 30, 8, 8);
        hold(D, 1);
        hold_until(D, THUD_IN_AIR);
        assert_int_equal(Y, 40);

        start(hanging, way, 8, 30, 8, 8);
        hold(U, 1);
        thud_platformer_knock(&hero, 0, 0, 5);
        hold(U, 5);
        assert_int_equal(hero.state, THUD_IN_AIR);
        assert_int_equal(body.passes, 0);
    }
}

static void no_climb_speed_ignores_ladders(void **state)
{
    (void)state;
    start(shafts[0], 0, 16, 0, 8, 8);
    settings.climb_speed = 0;
    hold(U, 60);
    assert_int_equal(Y, 32);
}

static void is_climbed_from_across_a_wrapping_edge(void **state)
{
    (void)state;
    for (int x = 26; x <= 39; x++) BOTH_WAYS
        {
            start("H....|H....|H....|H....|H....|#####", way, 20, 26, 12, 14);
            text.level.wrapping_edges = THUD_LEFT | THUD_RIGHT;
            text_map_reopen(&text);
            facing_body(&body, x + 3, 26, 12, 14);
            hold(0, 1);
            hold(U, 20);
            assert_int_equal(hero.state, THUD_ON_LADDER);
            assert_int_equal((X + 40) % 40, 38);
            assert_int_equal(Y, 6);

            facing_body(&body, 33 + x % 7, 32, 8, 8);
            thud_platformer_init(&hero, &settings, &body, &text.map);
            hold(0, 1);
            hold(U, 20);
            assert_int_equal(hero.state, THUD_ON_LADDER);
            assert_int_equal((X + 40) % 40, 0);
        }
}

static void goes_on_round_a_wrapping_top_and_into_another_room(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start("..H..|..H..|..H..|..H..|..H..", way, 18, 8, 8, 8);
        text.level.open_edges = 0;
        text.level.wrapping_edges = THUD_TOP | THUD_BOTTOM;
        text_map_reopen(&text);
        for (int frame = 0; frame < 200; frame++) {
            hold(frame < 100 ? U : D, 1);
            assert_int_equal(hero.state, THUD_ON_LADDER);
            assert_int_equal(X, 16);
        }

        facing_open(&text, "...H.|...H.|...H.|...H.|...H.|...H.|...H.|...H.|...H.", way);
        const ThudRect there = facing_rect(24, 64, 8, 8);
        thud_body_place(&body, there.x, there.y);
        hold(U, 10);
        assert_int_equal(hero.state, THUD_ON_LADDER);
        assert_int_equal(X, 24);
        assert_int_equal(Y, 54);
    }
}

static void down_finds_a_ladder_that_an_edit_has_just_made(void **state)
{
    (void)state;
    start("...|===|.H.|###", 0, 8, 0, 8, 8);
    hold(D, 5);
    assert_true(thud_cell_set(&text.map, 1, 1, THUD_KIND_LADDER_TOP));
    assert_int_equal(hold_until(D, THUD_ON_LADDER), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k17_climbs_up_to_stand_on_the_top_and_down_to_the_floor),
        cmocka_unit_test(k17_walks_over_the_top_and_jumps_from_it),
        cmocka_unit_test(k17_lands_on_the_top_from_any_height),
        cmocka_unit_test(k17_falling_with_down_held_grabs_it),
        cmocka_unit_test(k17_centring_stops_at_a_wall),
        cmocka_unit_test(a_hero_too_wide_for_the_hole_stays_on_top),
        cmocka_unit_test(a_wide_hero_goes_down_between_one_way_cells_and_down_a_double_ladder),
        cmocka_unit_test(leaves_by_jumping_stepping_off_or_running_out_of_ladder),
        cmocka_unit_test(is_climbed_from_across_a_wrapping_edge),
        cmocka_unit_test(goes_on_round_a_wrapping_top_and_into_another_room),
        cmocka_unit_test(down_finds_a_ladder_that_an_edit_has_just_made),
        cmocka_unit_test(no_climb_speed_ignores_ladders),
    };
    return cmocka_run_group_tests_name("ladders", tests, NULL, NULL);
}
