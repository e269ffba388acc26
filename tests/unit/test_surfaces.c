/* The platformer on surfaces, in a wind, and keeping a lift's speed. */
#include "support/moves.h"

#define SKY "........................................|........................................|"
static const char stone[] = SKY "########################################";
static const char ice[] = SKY "IIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIIII";
static const char belt[] = SKY ">>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>>";

#define MUD THUD_KIND_DOOR         /* D */
#define SPRING THUD_KIND_BREAKABLE /* % */
static const ThudSurface table[] = {THUD_SURFACE_GRIP(MUD, 16, 6),
                                    THUD_SURFACE_SPRING(SPRING, THUD_JUMP_SPEED(90, 30)),
                                    THUD_STANDARD_SURFACES, THUD_SURFACES_END};

static void start_on(const char *rows, int way, int x, const ThudSurface *surfaces)
{
    start_moves(rows, way, x, 2, 12, 14);
    for (int i = 0; way && i < text.level.cols * text.level.rows; i++)
        if (rows[i + i / text.level.cols] == '>')
            text.cells[i + text.level.cols - 1 - 2 * (i % text.level.cols)] =
                THUD_KIND_CONVEYOR_LEFT;
    thud_moves_use_surfaces(&moves, surfaces);
    play(0, 1);
}

static void a_table_gives_the_first_surface_of_a_kind(void **state)
{
    (void)state;
    assert_ptr_equal(thud_surface_of(table, SPRING), &table[1]);
    assert_null(thud_surface_of(table, THUD_KIND_SOLID));
    assert_null(thud_surface_of(table, THUD_KIND_OUTSIDE));
    assert_null(thud_surface_of(NULL, MUD));
    assert_int_equal(thud_surface_of(NULL, THUD_KIND_CONVEYOR_LEFT)->belt_x, -128);
}

static void ice_takes_eight_times_as_long_and_mud_is_slow(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        int frames;

        start_on(ice, way, 0, NULL);
        assert_int_equal(moves.surface->kind, THUD_KIND_ICE);
        for (frames = 0; VX < 384; frames++) play(R, 1);
        assert_int_equal(frames, 77);
        for (frames = 0; VX; frames++) play(0, 1);
        assert_int_equal(frames, 55);

        start_on("..........|..........|DDDDD#####", way, 0, table);
        play(R, 10);
        while (X + 6 <= 40) {
            assert_int_equal(VX, 384 * 6 / 16);
            play(R, 1);
        }
        play(R, 6);
        assert_int_equal(VX, 384);
    }
}

static void a_belt_carries_it_without_becoming_its_speed(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start_on(belt, way, 100, NULL);
        play(0, 30);
        assert_int_equal(X, 115);
        assert_int_equal(body.vx, 0);
        play(L, 10);
        const int x = X;
        play(L, 30);
        assert_int_equal(X - x, -30);

        /* Held against a wall, it can still walk away. */
        start_on(belt, way, 300, NULL);
        play(0, 30);
        assert_int_equal(X, 308);
        play(L, 20);
        assert_true(X < 300);

        start_on("......|......|>>>###", way, 0, NULL);
        play(0, 100);
        assert_int_equal(X, 19);

        start_on(belt, way, 100, NULL);
        thud_cell_set(&text.map, thud_col_at(&text.map, (ThudS16)(body.box.x + 6)), 2, 1);
        play(0, 20);
        assert_int_equal(X, 100);
    }
}

static void slopes_and_one_way_floors_can_be_surfaces_and_a_lift_over_one_is_not(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        const ThudFix along = (ThudFix)(way ? -256 : 256);
        const ThudSurface belts[] = {THUD_SURFACE_BELT(THUD_KIND_SLOPE_RIGHT, along, 0),
                                     THUD_SURFACE_BELT(THUD_KIND_SLOPE_LEFT, along, 0),
                                     THUD_SURFACE_BELT(THUD_KIND_ONE_WAY, along, 0),
                                     THUD_SURFACES_END};

        start_on("..../\\....|.../##\\...|==########", way, 0, belts);
        play(0, 10);
        assert_int_equal(X, 10);
        start_on("..../\\....|.../##\\...|###====###", way, 0, belts);
        facing_body(&body, 19, -20, 12, 14);
        play_until(0, THUD_ON_GROUND);
        for (int frame = 1; frame <= 30; frame++) {
            assert_int_equal(play(0, 1), 0);
            assert_int_equal(X, 19 + frame);
        }

        start_on(belt, way, 0, NULL);
        add_lift(4, -4, THUD_ROLE_LIFT, 0, 10, 24);
        const int x = X;
        play(0, 20);
        assert_int_equal(X, x);
        facing_velocity(&lift_body, 0, 256);
        play(0, 27);
        assert_int_equal(X, x + 10);
    }
}

static void a_spring_throws_it_the_same_height_however_it_lands(void **state)
{
    (void)state;
    for (int y = -60; y <= 2; y += 2) BOTH_WAYS
        {
            start_moves("....|....|#%%#", way, 10, y, 12, 14);
            settings.gravity = THUD_JUMP_GRAVITY(90, 30);
            thud_moves_use_surfaces(&moves, table);
            while (!(play(0, 1) & THUD_SPRUNG)) continue;
            assert_int_equal(Y, 2);
            assert_int_equal(play(y & 2 ? J : 0, 30), 0);
            assert_int_equal(Y, 2 - 90);
        }
}

static void a_slick_wall_allows_no_jump_and_no_slide(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        const bool slick = i & 2;
        start_moves(slick ? "..I|..I|..I|..I|..I|..I" : "..#|..#|..#|..#|..#|..#", i & 1, 4, -10,
                    12, 14);
        settings.wall_jumps = 255;
        settings.wall_slide = 128;
        thud_moves_use_surfaces(&moves, NULL);
        play(R, 14);
        assert_int_equal(hero.state, slick ? THUD_IN_AIR : THUD_ON_WALL);
        assert_int_equal(play(R | J, 1), slick ? 0 : THUD_JUMPED | THUD_WALL_JUMPED);
    }
}

static void a_push_moves_it_and_leaves_no_speed_behind(void **state)
{
    static const char hill[] = ".....|../\\.|#####";

    (void)state;
    BOTH_WAYS
    {
        const ThudFix wind = (ThudFix)(way ? -192 : 192);

        start_moves(stone, way, 0, 2, 12, 14);
        thud_moves_push(&moves, wind, 0);
        play(0, 20);
        play(J, 20);
        assert_int_equal(X, 30);
        assert_int_equal(Y, 2 - 40);
        thud_moves_push(&moves, 0, 0);
        play(0, 40);
        assert_int_equal(X, 30);

        start_moves(hill, way, 0, 8, 6, 8);
        thud_moves_push(&moves, wind, THUD_FIX(-1)); /* too weak to lift it */
        assert_int_equal(play(0, 44), 0);
        assert_int_equal(X, 33);
        assert_int_equal(hero.state, THUD_ON_GROUND);

        start_moves(stone, way, 0, 2, 12, 14);
        add_lift(0, -4, THUD_ROLE_ONE_WAY_LIFT, 0, 10, 60);
        facing_velocity(&lift_body, 256, 0);
        thud_moves_push(&moves, wind, 0);
        play(0, 20);
        assert_int_equal(X, 35);

        start_moves("..|==|..|..|##", way, 0, 18, 12, 14);
        thud_moves_push(&moves, 0, THUD_FIX(-5));
        play(0, 30);
        const int y = Y;
        play(0, 10);
        assert_int_equal(Y - y, -10); /* its fall of 4 px against 5 */
    }
}

static void with_momentum_a_hop_lands_where_it_left(void **state)
{
    (void)state;
    for (int speed = -700; speed <= 700; speed += 100)
        for (int i = 0; i < 16; i++) {
            const bool on = i & 8;
            start_moves(stone, i & 1, 0, 2, 12, 14);
            thud_moves_use_momentum(&moves, on);
            lift_first = i & 2;
            add_lift(146, -64, i & 4 ? THUD_ROLE_LIFT : THUD_ROLE_ONE_WAY_LIFT, 140, -50, 24);
            facing_velocity(&lift_body, speed, 0);
            play(0, 3);
            play_until(J, THUD_ON_GROUND);
            if (on)
                assert_in_range(X - facing_x(&lift_body.box), 5, 7);
            else if (speed >= 200 || speed <= -200)
                assert_int_equal(Y, 2);
        }
}

static void momentum_comes_from_belts_rising_lifts_and_whole_pixel_moves(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start_on(belt, way, 100, NULL);
        thud_moves_use_momentum(&moves, 1);
        play(J, 21);
        assert_int_equal(X, 110);
        assert_int_equal(body.vx, 0);
        thud_platformer_init(&hero, &settings, &body, &text.map);
        play(0, 5);
        assert_int_equal(X, 110);

        start_moves(stone, way, 0, 2, 12, 14);
        thud_moves_use_momentum(&moves, 1);
        add_lift(6, -4, THUD_ROLE_LIFT, 0, 10, 24);
        facing_velocity(&lift_body, 0, -256);
        play(0, 3);
        play(J, 20);
        assert_in_range(lift_body.box.y - Y - 14, 39, 41);

        start_moves(stone, way, 0, 2, 12, 14);
        thud_moves_use_momentum(&moves, 1);
        add_lift(6, -4, THUD_ROLE_LIFT, 0, 10, 24);
        for (int frame = 0; frame < 50; frame++) {
            thud_actor_move_by(&lift, (ThudS16)(way ? -2 : 2), 0);
            play(J, 1);
        }
        assert_int_equal(X - facing_x(&lift_body.box), 6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_table_gives_the_first_surface_of_a_kind),
        cmocka_unit_test(ice_takes_eight_times_as_long_and_mud_is_slow),
        cmocka_unit_test(a_belt_carries_it_without_becoming_its_speed),
        cmocka_unit_test(slopes_and_one_way_floors_can_be_surfaces_and_a_lift_over_one_is_not),
        cmocka_unit_test(a_spring_throws_it_the_same_height_however_it_lands),
        cmocka_unit_test(a_slick_wall_allows_no_jump_and_no_slide),
        cmocka_unit_test(a_push_moves_it_and_leaves_no_speed_behind),
        cmocka_unit_test(with_momentum_a_hop_lands_where_it_left),
        cmocka_unit_test(momentum_comes_from_belts_rising_lifts_and_whole_pixel_moves),
    };
    return cmocka_run_group_tests_name("surfaces", tests, NULL, NULL);
}
