/* The platformer's dash. */
#include "support/moves.h"

static const char field[] = "........................................|"
                            "........................................|"
                            "........................................|"
                            "########################################";
static ThudDashSettings dash;

static void start_dash(const char *rows, int way, int x, int y, int w, int h)
{
    start_moves(rows, way, x, y, w, h);
    dash = (ThudDashSettings)THUD_DASH_DEFAULTS;
    thud_moves_use_dash(&moves, &dash);
}

/* Presses dash with those directions, and returns how many frames it lasted. */
static int dash_frames(int directions)
{
    int frames = 1;
    assert_true(play(DASH | directions, 1) & THUD_DASHED);
    for (; moves.dash_left; frames++) {
        assert_false(play(0, 1) & THUD_DASHED);
        assert_true(moves.doing & THUD_DASHING);
    }
    return frames;
}

static void goes_exactly_its_distance_on_the_ground_and_in_the_air(void **state)
{
    (void)state;
    for (int distance = 1; distance <= 255; distance += 23)
        for (int speed = 64; speed <= THUD_FIX(64); speed = speed * 3 / 2 + 1)
            for (int y = -50; y <= 10; y += 60) BOTH_WAYS
                {
                    start_dash(field, way, 5, y, 12, 14);
                    dash.distance = (ThudU8)distance;
                    dash.speed = (ThudFix)speed;
                    play(R, 3);
                    const int from_x = X, from_y = Y;
                    assert_int_equal(dash_frames(0), (distance * 256 + speed - 1) / speed);
                    assert_int_equal(X, from_x + distance);
                    assert_int_equal(Y, from_y);
                    assert_int_equal(hero.state, y < 0 ? THUD_IN_AIR : THUD_ON_GROUND);
                    play(0, 5);
                    assert_int_equal(X, from_x + distance);
                    assert_int_equal(moves.doing, 0);
                }
}

static void goes_eight_ways_equally_far(void **state)
{
    static const int ways[8][3] = {{R, 48, 0},      {L, -48, 0},      {U, 0, -48},
                                   {D, 0, 48},      {R | U, 34, -34}, {L | U, -34, -34},
                                   {R | D, 34, 34}, {L | D, -34, 34}};

    (void)state;
    for (int i = 0; i < 8; i++) BOTH_WAYS
        {
            start_dash(field, way, 100, -100, 12, 14);
            dash.eight_ways = 1;
            const int y = Y;
            assert_in_range(dash_frames(ways[i][0]), 12, 13);
            assert_int_equal(X - 100, ways[i][1]);
            assert_int_equal(Y - y, ways[i][2]);
            assert_int_equal(body.vy, 0);

            start_dash(field, way, 100, -100, 12, 14);
            hero.facing = (ThudSides)facing_sides(THUD_LEFT);
            dash_frames(ways[i][0]);
            assert_int_equal(X - 100, ways[i][0] & R ? 48 : -48);
        }
}

static void stops_flush_and_a_diagonal_slides(void **state)
{
    (void)state;
    for (int x = 0; x <= 20; x++) BOTH_WAYS
        {
            start_dash("....#...|....#...|....#...|########", way, x, 10, 12, 14);
            assert_int_equal(dash_frames(R), (20 - x) / 4 + 1);
            assert_int_equal(X, 20);
            assert_int_equal(body.vx, 0);

            start_dash(field, way, x, x - 10, 12, 14);
            dash.eight_ways = 1;
            dash_frames(R | D);
            assert_int_equal(X, x + (x == 20 ? 48 : 34)); /* on the ground, down does not count */
            assert_int_equal(Y, 10);
        }
}

static void waits_for_its_cooldown_and_for_a_landing(void **state)
{
    (void)state;
    for (int wait = 0; wait < 16; wait++) {
        start_dash(field, 0, 0, 10, 12, 14);
        dash_frames(0);
        play(0, wait);
        assert_int_equal(play(DASH, 1), wait >= 12 ? THUD_DASHED : 0);
    }
    for (int allowed = 0; allowed <= 255; allowed = allowed < 3 ? allowed + 1 : allowed + 252) {
        start_dash(field, 0, 0, 10, 12, 14);
        dash = (ThudDashSettings){THUD_FIX(2), 2, 0, (ThudU8)allowed, 0};
        for (int round = 0; round < 2; round++) {
            int dashes = 0;
            play(J, 10);
            for (int press = 0; press < 5; press++) dashes += (play(DASH, 1) | play(0, 1)) != 0;
            assert_int_equal(dashes, allowed < 5 ? allowed : 5);
            play_until(0, THUD_ON_GROUND);
        }
    }
    start_dash(field, 0, 0, 10, 12, 14);
    play(DASH, 60);
    assert_int_equal(X, 48); /* one press, one dash */
}

static void follows_slopes_and_floors_and_keeps_its_height_over_a_gap(void **state)
{
    static const char *const floors[] = {
        "............|............|..../\\......|.../##\\.....|############",
        "............|............|............|...acdb.....|############",
        "............|............|............|............|============",
        "............|............|............|............|###HHHH#####"};

    (void)state;
    BOTH_WAYS
    {
        for (int i = 0; i < 4; i++) {
            start_dash(floors[i], way, 0, 18, 12, 14);
            dash.distance = 72;
            assert_int_equal(play(DASH | R, 1), THUD_DASHED);
            for (int frame = 1; frame < 18; frame++) {
                assert_int_equal(play(0, 1), 0);
                assert_int_equal(hero.state, THUD_ON_GROUND);
            }
            assert_int_equal(X, 72);
            assert_int_equal(Y, 18);
        }
        start_dash("..........|..........|##....####", way, 2, 2, 12, 14);
        dash_frames(R);
        assert_int_equal(X, 50);
        assert_int_equal(Y, 2);
        assert_int_equal(hero.state, THUD_ON_GROUND);

        start_dash("....|====|....|....|####", way, 0, 18, 12, 14);
        dash.eight_ways = 1;
        dash_frames(U);
        assert_int_equal(Y, -30);
        play(0, 12);
        dash_frames(D);
        assert_int_equal(Y, -6);
    }
}

static void goes_its_distance_along_a_lift_and_stops_at_one(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start_dash(field, way, 0, 0, 12, 14);
        add_lift(4, 0, THUD_ROLE_ONE_WAY_LIFT, 0, 14, 100);
        facing_velocity(&lift_body, 200, -100);
        dash_frames(R);
        assert_int_equal(X - facing_x(&lift_body.box), 52);
        assert_int_equal(Y + 14, lift_body.box.y);

        start_dash(field, way, 0, 0, 12, 14);
        add_lift(0, 10, THUD_ROLE_LIFT, 41, 14, 20);
        dash_frames(R);
        assert_int_equal(X, 29);
    }
}

static void a_knock_ends_it_a_held_way_runs_on_and_a_jump_waits(void **state)
{
    (void)state;
    start_dash(field, 0, 0, 10, 12, 14);
    play(DASH, 3);
    thud_platformer_knock(&hero, 0, THUD_FIX(-2), 4);
    play(0, 1);
    assert_int_equal(play(DASH, 2), 0);
    assert_int_equal(X, 12);
    assert_true(Y < 10);

    start_dash(field, 0, 0, 10, 12, 14);
    play(DASH | R, 9);
    assert_int_equal(play(R | J, 3), 0);
    assert_int_equal(body.vx, settings.run_speed);
    assert_int_equal(play(R | J, 1), THUD_JUMPED);

    start_dash(field, 0, 0, 10, 12, 14);
    thud_moves_use_dash(&moves, NULL);
    assert_int_equal(play(DASH, 5), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(goes_exactly_its_distance_on_the_ground_and_in_the_air),
        cmocka_unit_test(goes_eight_ways_equally_far),
        cmocka_unit_test(stops_flush_and_a_diagonal_slides),
        cmocka_unit_test(waits_for_its_cooldown_and_for_a_landing),
        cmocka_unit_test(follows_slopes_and_floors_and_keeps_its_height_over_a_gap),
        cmocka_unit_test(goes_its_distance_along_a_lift_and_stops_at_one),
        cmocka_unit_test(a_knock_ends_it_a_held_way_runs_on_and_a_jump_waits),
    };
    return cmocka_run_group_tests_name("dash", tests, NULL, NULL);
}
