/* The platformer's running, jumping and walls. */
#include <stdlib.h>

#include "support/hero.h"

#define LEDGE "......|##....|##....|##....|##....|##....|##....|##....|##....|##....|##....|##...."
#define SHAFT "#...|#...|#...|#...|#...|#...|#...|#...|#...|#...|#...|#...|#...|#...|#...|#..."

/* Holds the buttons for as long as the hero rises, and returns its highest y. */
static int peak(int buttons, int *frames)
{
    int top = Y;
    for (*frames = 0;; ++*frames) {
        thud_platformer_update(&hero, (ThudButtons)facing_sides(buttons));
        if (Y < top) top = Y;
        if (body.vy >= 0) return top;
    }
}

static void a_jump_is_as_high_and_as_long_as_the_macro_says(void **state)
{
    static const ThudPlatformerSettings constant = {.jump_speed = THUD_JUMP(40, 20)};
    int rise;

    (void)state;
    start(".", 0, 0, 0, 8, 8);
    assert_int_equal(constant.jump_speed, settings.jump_speed);
    assert_int_equal(constant.gravity, settings.gravity);
    for (unsigned pixels = 1; pixels <= 255; pixels++) {
        for (unsigned frames = 8; frames <= 120 && frames * frames <= 500 * pixels; frames++) {
            settings.jump_speed = THUD_JUMP_SPEED(pixels, frames);
            settings.gravity = THUD_JUMP_GRAVITY(pixels, frames);
            thud_body_init(&body, 0, 0, 8, 8);
            thud_platformer_init(&hero, &settings, &body, &text.map);
            hold(0, 1);
            assert_int_equal(-peak(J, &rise), pixels);
            if (frames * frames * frames < 500 * pixels) assert_int_equal(rise, frames);
            assert_true(abs(rise - (int)frames) <= (int)frames / 4);
        }
    }
}

static void the_default_jump_reaches_a_ledge_of_40_pixels(void **state)
{
    int rise;

    (void)state;
    BOTH_WAYS
    {
        start("..|.#|.#|.#|.#|.#", way, 0, 40, 8, 8);
        assert_int_equal(peak(J, &rise), 0);
        assert_int_equal(rise, 20);
        hold_until(0, THUD_ON_GROUND);
        hold_until(J | R, THUD_ON_GROUND);
        assert_int_equal(Y, 0);
    }
}

static void the_longer_the_press_the_higher_the_jump(void **state)
{
    int rise, last = 0;

    (void)state;
    for (int frames = 1; frames <= 14; frames++) {
        start(".", 0, 0, 0, 8, 8);
        hold(J, frames);
        const int height = -peak(0, &rise);
        assert_in_range(height, last + 1, frames == 1 ? 10 : 40);
        last = height;
    }
}

static void speeds_up_turns_and_stops(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start("..............................", way, 100, 0, 8, 8);
        hold(R, 9);
        assert_int_equal(abs(body.vx), 9 * settings.run_accel);
        hold(R, 9);
        assert_int_equal(abs(body.vx), settings.run_speed);
        assert_int_equal(hero.facing, facing_sides(THUD_RIGHT));
        hold(L | R, 6);
        assert_int_equal(abs(body.vx), settings.run_speed - 6 * settings.run_friction);
        hold(0, 1);
        assert_int_equal(body.vx, 0);
        hold(R, 20);
        hold(L, 4);
        assert_int_equal(body.vx, 0);
        assert_int_equal(hero.facing, facing_sides(THUD_LEFT));
    }
}

static void falls_no_faster_than_the_cap(void **state)
{
    (void)state;
    start(SHAFT, 0, 16, -200, 8, 8);
    hold(0, 40);
    assert_int_equal(body.vy, settings.max_fall);
    assert_int_equal(hold(0, 100), THUD_LANDED);
}

static void k21_the_grace_lasts_exactly_its_frames(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        for (int grace = 0; grace <= 8; grace++) {
            for (int frame = 1; frame <= 10; frame++) {
                start(LEDGE, way, 0, 0, 8, 8);
                settings.coyote_frames = (ThudU8)grace;
                hold_until(R, THUD_IN_AIR);
                hold(0, frame - 1);
                assert_int_equal(hold(J, 1), frame <= grace ? THUD_JUMPED : 0);
            }
        }
    }
}

static void k21_jumping_uses_up_the_grace(void **state)
{
    (void)state;
    start(".", 0, 0, 0, 8, 8);
    settings.coyote_frames = 30;
    assert_int_equal(hold(J, 1), THUD_JUMPED);
    hold(0, 1);
    assert_int_equal(hold(J, 1), 0);
}

static void k21_a_buffered_press_fires_once(void **state)
{
    (void)state;
    start(".", 0, 0, -60, 8, 8);
    const int fall = hold_until(0, THUD_ON_GROUND);
    for (int early = 0; early <= 8; early++) {
        start(".", 0, 0, -60, 8, 8);
        hold(0, fall - early);
        assert_false(hold(J, early) & THUD_JUMPED);
        assert_int_equal(hold(J, 1), early <= settings.buffer_frames ? THUD_JUMPED : 0);
        assert_false(hold(J, 100) & THUD_JUMPED);
    }
}

static void k21_a_limit_of_one_wall_jump_means_one(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        for (int limit = 0; limit <= 3; limit++) {
            int jumps = 0;
            start(SHAFT, way, 8, 80, 8, 8);
            settings.wall_jumps = (ThudU8)limit;
            for (int frame = 0; hero.state != THUD_ON_GROUND; frame++) {
                const int events = hold(frame & 1 ? L | J : L, 1);
                if (events & THUD_JUMPED) assert_true(events & THUD_WALL_JUMPED), jumps++;
            }
            assert_int_equal(jumps, limit);
        }
    }
}

static void k21_a_jump_from_the_last_pixel_has_no_kick(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start(LEDGE, way, 15, 0, 8, 8);
        settings.wall_jumps = 255;
        assert_int_equal(hold(J, 1), THUD_JUMPED);
        assert_int_equal(body.vx, 0);

        /* Nor has one that turns back against the ledge within the grace. */
        start(LEDGE, way, 15, 0, 8, 8);
        settings.wall_jumps = 255;
        hold_until(R, THUD_IN_AIR);
        body.vx = 0;
        hold(L, 2);
        assert_int_equal(hero.blocked, facing_sides(THUD_LEFT));
        assert_int_equal(hold(L | J, 1), THUD_JUMPED);
    }
}

static void slides_down_a_wall_and_kicks_off_it(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start(SHAFT, way, 8, 0, 8, 8);
        settings.wall_slide = THUD_FIX(0.5);
        settings.wall_jumps = 255;
        hold(L, 30);
        assert_int_equal(hero.state, THUD_ON_WALL);
        assert_int_equal(body.vy, THUD_FIX(0.5));
        hold(R, 2);
        assert_int_equal(hero.state, THUD_IN_AIR);
        assert_int_equal(hold(L | J, 1), THUD_JUMPED | THUD_WALL_JUMPED);
        hold(L | J, settings.kick_frames - 1);
        assert_int_equal(abs(body.vx), settings.wall_kick);
        assert_int_equal(hero.facing, facing_sides(THUD_RIGHT));
        hold(L | J, 1);
        assert_int_equal(hero.facing, facing_sides(THUD_LEFT));
    }
}

static void a_double_jump_is_renewed_by_landing(void **state)
{
    int rise;

    (void)state;
    start(".", 0, 0, 0, 8, 8);
    settings.air_jumps = 1;
    for (int round = 0; round < 2; round++) {
        hold(J, 19);
        hold(0, 1);
        assert_int_equal(Y, -40);
        assert_int_equal(hold(J, 1), THUD_JUMPED | THUD_AIR_JUMPED);
        assert_int_equal(peak(J, &rise), -80);
        hold(0, 1);
        assert_int_equal(hold(J, 1), 0);
        hold_until(0, THUD_ON_GROUND);
    }
}

static void k13_down_and_jump_drop_through_one_floor(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start("....|....|==##|==..|####", way, 0, 2, 12, 14);
        assert_int_equal(hold(D | J, 1), THUD_DROPPED);
        hold(D | J, 60);
        assert_int_equal(Y, 10);
        start("....|....|==##|==..|####", way, 10, 2, 12, 14);
        assert_int_equal(hold(D | J, 1), THUD_JUMPED);
    }
}

static void k07_a_head_is_eased_round_a_corner_and_gains_no_height(void **state)
{
    static const char *const roof = "#...|....|....|....";
    int rise;

    (void)state;
    BOTH_WAYS
    {
        for (int x = 3; x <= 8; x++) {
            start(roof, way, x, 24, 8, 8);
            assert_int_equal(peak(J, &rise), x >= 5 ? -16 : 8);
            assert_int_equal(X, x >= 5 ? 8 : x);
            assert_int_equal(hero.state, THUD_IN_AIR);
        }
        start(roof, way, 7, 24, 8, 8);
        settings.air_accel = 0;
        assert_int_equal(peak(J | L, &rise), 8);
        start(roof, way, 7, 24, 8, 8);
        settings.corner = 0;
        assert_int_equal(peak(J, &rise), 8);
        start("#.#.|....|....|....", way, 7, 24, 9, 8);
        assert_int_equal(peak(J, &rise), 8);
    }
}

static void knockback_ignores_the_buttons_and_is_not_cut_short(void **state)
{
    int rise;

    (void)state;
    start("............", 0, 40, 0, 8, 8);
    thud_platformer_knock(&hero, THUD_FIX(-2), THUD_FIX(-2), 10);
    assert_int_equal(hold(R | J, 10), 0);
    assert_int_equal(X, 20);
    assert_int_equal(hero.stunned, 0);
    hold(R, 1);
    assert_true(body.vx > THUD_FIX(-2));

    start(".", 0, 0, 0, 8, 8);
    thud_platformer_knock(&hero, 0, (ThudFix)(-settings.jump_speed - settings.gravity), 0);
    assert_int_equal(peak(0, &rise), -40);
}

static void keeps_its_ground_over_hills(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start("................|................|.../\\...........|../##\\.ac#db....", way, 0, 18,
              12, 14);
        while (X < 116) {
            assert_int_equal(hold(R, 1), 0);
            assert_int_equal(hero.state, THUD_ON_GROUND);
        }
    }
}

static void mirrored_buttons_give_a_mirrored_path(void **state)
{
    static int path[2][4000];

    (void)state;
    BOTH_WAYS
    {
        random_seed(21);
        start(
            "################|#..............#|#..............#|#=T=..##.HH.##.#|#.H......HH....#|"
            "#.H..==..HH....#|#.H...../##\\...#|################",
            way, 8, 8, 6, 10);
        settings.air_jumps = settings.wall_jumps = 1;
        settings.wall_slide = THUD_FIX(0.5);
        for (int i = 0; i < 4000; i++) {
            const int buttons = random_between(0, 31);
            hold(buttons, random_between(1, 12));
            path[way][i] = (X * 256 + Y) * 4 + hero.state;
        }
    }
    for (int i = 0; i < 4000; i++) assert_int_equal(path[0][i], path[1][i]);
}

/* Its corners overlap the hill, on the ground or just above it, until a cell of the hill goes. */
static void an_edit_never_leaves_it_in_the_hill_that_it_overlapped(void **state)
{
    static const char hill[] = "........|........|..../###|.../####|.ac#####|########";
    int freed = 0;

    (void)state;
    for (int w = 4; w <= 24; w += 5)
        for (int x = 0; x + w <= 48; x++)
            for (int cell = 2 * 8; cell < 5 * 8; cell++) BOTH_WAYS
                {
                    start(hill, way, x, 0, w, 10);
                    thud_move_by(&body, &text.map, 0, 99);
                    hold(0, 1);
                    if (x & 1) thud_platformer_knock(&hero, 0, THUD_FIX(-1), 0);
                    thud_cell_set(&text.map, (ThudS16)(cell % 8), (ThudS16)(cell / 8), 0);
                    freed += thud_embedded(&body, &text.map) != 0;
                    for (int more = x % 12; more > 0; more--) /* which may hide that edit */
                        thud_cell_set(&text.map, 0, 0, more & 1 ? 0 : THUD_KIND_COIN);
                    hold(0, 20); /* which checks every frame */
                }
    assert_true(freed > 100);
}

static void a_door_that_shuts_on_it_is_left_to_the_game(void **state)
{
    (void)state;
    start("....|....|####", 0, 10, 8, 8, 8);
    thud_cell_set(&text.map, 2, 1, THUD_KIND_DOOR);
    thud_platformer_update(&hero, 0);
    assert_true(thud_embedded(&body, &text.map));
    thud_cell_set(&text.map, 0, 2, THUD_KIND_EMPTY); /* a wall that is not under its box */
    thud_platformer_update(&hero, 0);
    assert_true(thud_embedded(&body, &text.map));
    assert_int_equal(X, 10);
}

static void every_preset_jumps_40_pixels_and_has_a_feel_of_its_own(void **state)
{
    static const ThudPlatformerSettings presets[] = {THUD_PLATFORMER_DEFAULTS,
                                                     THUD_PLATFORMER_FLOATY, THUD_PLATFORMER_TIGHT,
                                                     THUD_PLATFORMER_HEAVY, THUD_PLATFORMER_FAST};
    static const int aloft[] = {40, 60, 32, 32, 40}, starting[] = {10, 14, 3, 20, 39};

    (void)state;
    for (int i = 0; i < 5; i++) {
        int top = 0, frames = 0;

        start("..............................|##############################", 0, 0, 0, 8, 8);
        settings = presets[i];
        do {
            hold(J, 1);
            if (Y < top) top = Y;
            frames++;
        } while (hero.state != THUD_ON_GROUND);
        assert_int_equal(top, -40);
        assert_in_range(frames, aloft[i], aloft[i] + 3);
        for (frames = 0; body.vx != settings.run_speed; frames++) hold(R, 1);
        assert_int_equal(frames, starting[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_as_high_and_as_long_as_the_macro_says),
        cmocka_unit_test(the_default_jump_reaches_a_ledge_of_40_pixels),
        cmocka_unit_test(the_longer_the_press_the_higher_the_jump),
        cmocka_unit_test(speeds_up_turns_and_stops),
        cmocka_unit_test(falls_no_faster_than_the_cap),
        cmocka_unit_test(k21_the_grace_lasts_exactly_its_frames),
        cmocka_unit_test(k21_jumping_uses_up_the_grace),
        cmocka_unit_test(k21_a_buffered_press_fires_once),
        cmocka_unit_test(k21_a_limit_of_one_wall_jump_means_one),
        cmocka_unit_test(k21_a_jump_from_the_last_pixel_has_no_kick),
        cmocka_unit_test(slides_down_a_wall_and_kicks_off_it),
        cmocka_unit_test(a_double_jump_is_renewed_by_landing),
        cmocka_unit_test(k13_down_and_jump_drop_through_one_floor),
        cmocka_unit_test(k07_a_head_is_eased_round_a_corner_and_gains_no_height),
        cmocka_unit_test(knockback_ignores_the_buttons_and_is_not_cut_short),
        cmocka_unit_test(keeps_its_ground_over_hills),
        cmocka_unit_test(mirrored_buttons_give_a_mirrored_path),
        cmocka_unit_test(an_edit_never_leaves_it_in_the_hill_that_it_overlapped),
        cmocka_unit_test(a_door_that_shuts_on_it_is_left_to_the_game),
        cmocka_unit_test(every_preset_jumps_40_pixels_and_has_a_feel_of_its_own),
    };
    return cmocka_run_group_tests_name("platformer", tests, NULL, NULL);
}
