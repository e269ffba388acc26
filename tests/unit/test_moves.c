/* The platformer's run, crouch, float, swim and openings. */
#include "support/moves.h"

static const char field[] = "........................................|"
                            "........................................|"
                            "########################################";
static const char hill[] = "....................|......../\\..........|......./##\\..acdb...|"
                           "####################";
static const ThudRunSettings run = THUD_RUN_DEFAULTS;
static const ThudCrouchSettings crouch = THUD_CROUCH_DEFAULTS;
static const ThudSwimSettings swim = THUD_SWIM_DEFAULTS;

static void with_none_on_it_is_the_plain_platformer(void **state)
{
    static const char rows[] = "..H...~~..|=.H.I.~~..|..H../<>\\.|##########";
    enum { FRAMES = 3000 };
    static int path[FRAMES];

    (void)state;
    for (int with_moves = 0; with_moves < 2; with_moves++) {
        start_moves(rows, 0, 0, 0, 6, 8);
        random_seed(5);
        for (int frame = 0, buttons = 0; frame < FRAMES; frame++) {
            if (!random_between(0, 9)) buttons = random_between(0, 255);
            const int events = with_moves ? play(buttons, 1) : hold(buttons, 1);
            const int place = (X * 1000 + Y) * 256 + events;
            if (with_moves) assert_int_equal(place, path[frame]);
            path[frame] = place;
        }
    }
}

static void run_raises_the_top_speed_while_it_is_held(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start_moves(field, way, 0, 2, 12, 14);
        thud_moves_use_run(&moves, &run);
        play(RUN, 3);
        assert_int_equal(moves.doing, 0);
        play(R | RUN, 15);
        assert_int_equal(VX, 600);
        play(R | RUN, 1);
        const int x = X;
        play(R | RUN | J, 20);
        assert_int_equal(X - x, 50);
        assert_int_equal(moves.doing, THUD_RUNNING);
        play_until(R | RUN, THUD_ON_GROUND);
        play(R, 5);
        assert_int_equal(VX, 384);

        start_moves(hill, way, 0, 10, 12, 14);
        thud_moves_use_run(&moves, &run);
        for (int frame = 0; frame < 64; frame++) assert_int_equal(play(R | RUN, 1), 0);
        assert_int_equal(X, (40 * 15 * 16 / 2 + 49 * 640) / 256);

        start_moves(field, way, 0, 0, 12, 14);
        thud_moves_use_run(&moves, &run);
        add_lift(0, -4, THUD_ROLE_ONE_WAY_LIFT, 0, 10, 200);
        facing_velocity(&lift_body, 128, 0);
        play(R | RUN, 64);
        assert_int_equal(X - facing_x(&lift_body.box), (40 * 15 * 16 / 2 + 49 * 640) / 256);
    }
}

static void crawls_through_a_tunnel_and_stands_at_its_end(void **state)
{
    static const char *const tunnels[] = {"...###......|............|############",
                                          "...###......|............|============"};

    (void)state;
    for (int i = 0; i < 4; i++) {
        start_moves(tunnels[i >> 1], i & 1, 0, 2, 12, 14);
        thud_moves_use_crouch(&moves, &crouch);
        play(R, 30);
        assert_int_equal(X, 12);
        play(D, 1);
        assert_int_equal(moves.doing, THUD_CROUCHING);
        assert_int_equal(body.box.h, 8);
        assert_int_equal(Y, 8);
        play(D | R, 10);
        while (X < 48) {
            assert_int_equal(play(R, 1), 0);
            assert_int_equal(VX, 128);
            assert_int_equal(body.box.h, 8);
        }
        play(R, 1);
        assert_int_equal(moves.doing, 0);
        assert_int_equal(body.box.h, 14);
        assert_int_equal(Y, 2);
    }
}

static void crouches_anywhere_on_a_slope_and_still_drops_and_climbs(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start_moves(hill, way, 0, 10, 12, 14);
        thud_moves_use_crouch(&moves, &crouch);
        for (int frame = 0; X < 140; frame++) {
            assert_int_equal(play(frame & 4 ? R | D : R, 1), 0);
            assert_int_equal(body.box.h, frame & 4 ? 8 : 14);
            assert_int_equal(hero.state, THUD_ON_GROUND);
        }

        start_moves("....|....|====|....|....|####", way, 0, 2, 12, 14);
        thud_moves_use_crouch(&moves, &crouch);
        play(D, 2);
        assert_int_equal(play(D | J, 1), THUD_DROPPED);
        play_until(0, THUD_ON_GROUND);
        assert_int_equal(Y, 26);

        start_moves("....|....|=T==|.H..|.H..|####", way, 6, 2, 12, 14);
        thud_moves_use_crouch(&moves, &crouch);
        play(D, 2);
        assert_int_equal(hero.state, THUD_ON_LADDER);
        assert_int_equal(body.box.h, 14);
    }
}

static void does_not_stand_up_into_a_lift_until_it_has_gone(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start_moves(field, way, 0, 2, 12, 14);
        thud_moves_use_crouch_actor(&moves, &crouch);
        add_lift(0, 2, THUD_ROLE_LIFT, 16, 2, 24);
        play(D | R, 40);
        play(0, 40);
        assert_int_equal(body.box.h, 8);
        facing_velocity(&lift_body, 0, THUD_FIX(-4));
        play(0, 9);
        assert_int_equal(body.box.h, 14);

        play(D, 1);
        thud_moves_use_crouch(&moves, NULL);
        play(D, 1);
        assert_int_equal(body.box.h, 14);
    }
}

static void floats_while_jump_is_held_for_its_frames(void **state)
{
    static const char *const floors[] = {field, hill, "....|....|===="};
    ThudFloatSettings floating = THUD_FLOAT_DEFAULTS;

    (void)state;
    for (int i = 0; i < 6; i++) {
        start_moves(floors[i >> 1], i & 1, i >> 1 == 1 ? 54 : 0, -20, 12, 14);
        play_until(0, THUD_ON_GROUND);
        const int ground = Y;
        floating = (ThudFloatSettings)THUD_FLOAT_DEFAULTS;
        thud_moves_use_float(&moves, &floating);
        play(J, 20);
        assert_int_equal(Y, ground - 40);
        play(J, 5);
        const int y = Y;
        play(J, 40);
        assert_int_equal(Y - y, 20);
        assert_int_equal(moves.doing, THUD_FLOATING);
        assert_in_range(play_until(0, THUD_ON_GROUND), 11, 12);

        floating = (ThudFloatSettings){0, 30};
        for (int round = 0; round < 2; round++) {
            int hovered = 0;
            do {
                play(J, 1);
                hovered += moves.doing == THUD_FLOATING && Y == ground - 40;
            } while (hero.state != THUD_ON_GROUND);
            assert_int_equal(hovered, 30);
            play(0, 1);
        }
    }
}

static void crawls_along_a_moving_lift_and_floats_down_to_one(void **state)
{
    static const ThudFloatSettings floating = THUD_FLOAT_DEFAULTS;

    (void)state;
    for (int i = 0; i < 4; i++) {
        start_moves(field, i & 1, 0, 0, 12, 14);
        thud_moves_use_crouch_actor(&moves, &crouch);
        thud_moves_use_float(&moves, &floating);
        add_lift(0, -4, i & 2 ? THUD_ROLE_LIFT : THUD_ROLE_ONE_WAY_LIFT, 0, 10, 200);
        facing_velocity(&lift_body, 64, 0);
        play(D | R, 8);
        const int along = X - facing_x(&lift_body.box);
        play(D | R, 40);
        assert_int_equal(X - facing_x(&lift_body.box), along + 20);
        assert_int_equal(Y, 2);

        play(0, 4);
        play(J, 25);
        const int y = Y;
        play(J, 40);
        assert_int_equal(Y - y, 20);
        play_until(J, THUD_ON_GROUND);
        assert_int_equal(Y, -4);
    }
}

static const char pool[] = "............|............|##~~~~~~~~##|##~~~~~~~~##|##~~~~~~~~##|"
                           "##~~~~~~~~##|##~~~~~~~~##|##~~~~~~~~##|############";

static void start_swimming(const char *rows, int way)
{
    start_moves(rows, way, 20, -40, 12, 14);
    thud_moves_use_swim(&moves, &swim);
    int splashes = 0;
    do splashes += (play(0, 1) & THUD_SPLASHED) != 0;
    while (hero.state != THUD_ON_GROUND);
    assert_int_equal(splashes, 1);
    assert_int_equal(moves.doing, THUD_SWIMMING);
}

static void swims_sinks_and_strokes_at_its_speeds(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start_swimming(pool, way);
        play(R | U, 12);
        const int x = X, y = Y;
        play(R | U, 16);
        assert_int_equal(X - x, 16);
        assert_int_equal(Y - y, -16);
        play(0, 18);
        const int high = Y;
        play(0, 20);
        assert_int_equal(Y - high, 10);
        assert_int_equal(body.vx, 0);

        play_until(0, THUD_ON_GROUND);
        assert_int_equal(play(J, 1), THUD_JUMPED);
        assert_int_equal(play(J, 20), 0);
        assert_int_equal(Y, 50 - 18);
    }
}

static void stays_at_the_surface_until_it_jumps_out(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start_swimming(pool, way);
        assert_int_equal(play(U, 100), 0);
        for (int frame = 0; frame < 20; frame++) {
            assert_int_equal(play(U, 1), 0);
            assert_int_equal(Y, 16 - 7);
        }
        assert_int_equal(play(J, 1), THUD_JUMPED | THUD_SPLASHED);
        assert_int_equal(play(J, 19), 0);
        assert_int_equal(Y, 9 - 40);
        play_until(L, THUD_ON_GROUND);
        assert_int_equal(Y, 2);
        assert_int_equal(moves.doing, 0);
    }
}

static void meets_floors_ladders_and_lifts_under_water(void **state)
{
    static const ThudTrait wet_traits[] = {
        THUD_OPEN,
        THUD_SOLID,
        THUD_TRAIT(THUD_BOTTOM, THUD_ZONE_WATER),
        THUD_OPEN,
        THUD_TRAIT(THUD_OPEN, THUD_ZONE_WATER | THUD_ZONE_LADDER),
        [THUD_KIND_SLOPE_RIGHT] = THUD_TRAIT(THUD_SLOPE_FULL, THUD_ZONE_WATER),
        THUD_TRAIT(THUD_SLOPE_FULL | THUD_SLOPE_LEFT, THUD_ZONE_WATER),
        [THUD_KIND_WATER] = THUD_TRAIT(THUD_OPEN, THUD_ZONE_WATER),
        [THUD_KIND_USER - 1] = 0};

    (void)state;
    BOTH_WAYS
    {
        start_moves("~~~~~~~~H|~~~~~~~~H|~~~~~~~~H|==~~~~~~H|~~~~~~~~H|~~~/\\~~~H|#########", way,
                    0, 10, 12, 14);
        text.level.traits = wet_traits;
        text_map_reopen(&text);
        facing_body(&body, 0, 10, 12, 14);
        thud_moves_use_swim(&moves, &swim);
        play(0, 3);
        assert_int_equal(play(D | J, 1), THUD_DROPPED);
        play_until(0, THUD_ON_GROUND);
        while (X < 60) {
            assert_int_equal(play(R, 1), 0);
            assert_int_equal(hero.state, THUD_ON_GROUND);
        }
        assert_int_equal(play(U, 10), 0);
        assert_int_equal(hero.state, THUD_ON_LADDER);
        assert_int_equal(Y, 24);

        start_swimming(pool, way);
        add_lift(20, 36, THUD_ROLE_LIFT, 16, 50, 24);
        facing_velocity(&lift_body, 128, 0);
        play(0, 20);
        assert_int_equal(X, 30);
    }
}

static void enters_a_gap_of_its_own_height_from_every_height(void **state)
{
    static const char wall[] = "..##|..##|..##|..##|..##|..##|....|....|..##|..##|..##|..##|####";

    (void)state;
    for (int on = 0; on < 2; on++) {
        int falling = 0, rising = 0;
        for (int i = 0; i < 24; i++) {
            start_moves(wall, i & 1, 4, i / 2 - 12, 12, 16);
            thud_moves_use_openings(&moves, on ? THUD_ENTER_GAPS : 0);
            play(R, 60);
            falling += X == 20 && Y == 48;

            start_moves(wall, i & 1, 4, 80, 12, 16);
            thud_moves_use_openings(&moves, on ? THUD_ENTER_GAPS : 0);
            thud_platformer_knock(&hero, 0, (ThudFix)(-1300 - 20 * (i / 2)), 0);
            play(R, 12);
            rising += X > 4 && Y == 48;
        }
        assert_true(on ? falling == 24 && rising == 24 : falling < 24 && rising < 24);
    }

    /* A ledge is no gap, and nor is an opening that is too low. */
    start_moves("....|....|..##|..##|####", 0, 4, 16, 12, 16);
    thud_moves_use_openings(&moves, THUD_ENTER_GAPS);
    play(R | J, 20);
    assert_int_equal(Y, 16 - 40);
    start_moves(wall, 0, 4, 0, 12, 17);
    thud_moves_use_openings(&moves, THUD_ENTER_GAPS);
    play(R, 60);
    assert_int_equal(Y, 79);
}

static void drops_into_a_hole_of_its_own_width_from_every_start(void **state)
{
    static const char *const floors[] = {
        "............|............|######..####|............|............",
        "............|............|======..====|............|............"};
    static const struct {
        ThudOpenings openings;
        int buttons;
        bool always;
    } ways[] = {{0, R | D, false},
                {THUD_ENTER_HOLES, R, false},
                {THUD_ENTER_HOLES, R | D, true},
                {THUD_ENTER_EVERY_HOLE, R, true}};

    (void)state;
    for (int k = 0; k < 4; k++) {
        int dropped = 0;
        for (int i = 0; i < 48; i++) {
            start_moves(floors[i & 1], i >> 1 & 1, i >> 2, 2, 16, 14);
            thud_moves_use_openings(&moves, ways[k].openings);
            play(ways[k].buttons, 80);
            dropped += Y > 2;
        }
        assert_true(ways[k].always ? dropped == 48 : dropped < 48);
    }

    /* Not one that a lift covers. */
    for (int x = 0; x < 12; x++) {
        start_moves(floors[0], 0, x, 2, 16, 14);
        thud_moves_use_openings(&moves, THUD_ENTER_EVERY_HOLE);
        add_lift(x, 2, THUD_ROLE_LIFT, 48, 16, 16);
        assert_int_equal(play(R, 80), 0);
        assert_int_equal(X, 80);
    }
}

static void enters_openings_that_a_slope_leads_to(void **state)
{
    (void)state;
    for (int i = 0; i < 24; i++) {
        start_moves("..........|..........|.../#..###|../##..###|#####..###|##########", i & 1,
                    i / 4, 18, 16, 14);
        thud_moves_use_openings(&moves, THUD_ENTER_EVERY_HOLE);
        play(R, 60);
        assert_int_equal(X, 40);
        assert_int_equal(Y, 26);

        start_moves("....##|....##|....##|......|......|....##|.../##|../###|######", i & 1, 20,
                    i / 2 - 12, 12, 16);
        thud_moves_use_openings(&moves, THUD_ENTER_GAPS);
        play(R, 60);
        assert_int_equal(X, 36);
        assert_int_equal(Y, 24);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_none_on_it_is_the_plain_platformer),
        cmocka_unit_test(run_raises_the_top_speed_while_it_is_held),
        cmocka_unit_test(crawls_through_a_tunnel_and_stands_at_its_end),
        cmocka_unit_test(crouches_anywhere_on_a_slope_and_still_drops_and_climbs),
        cmocka_unit_test(does_not_stand_up_into_a_lift_until_it_has_gone),
        cmocka_unit_test(floats_while_jump_is_held_for_its_frames),
        cmocka_unit_test(crawls_along_a_moving_lift_and_floats_down_to_one),
        cmocka_unit_test(enters_openings_that_a_slope_leads_to),
        cmocka_unit_test(swims_sinks_and_strokes_at_its_speeds),
        cmocka_unit_test(stays_at_the_surface_until_it_jumps_out),
        cmocka_unit_test(meets_floors_ladders_and_lifts_under_water),
        cmocka_unit_test(enters_a_gap_of_its_own_height_from_every_height),
        cmocka_unit_test(drops_into_a_hole_of_its_own_width_from_every_start),
    };
    return cmocka_run_group_tests_name("moves", tests, NULL, NULL);
}
