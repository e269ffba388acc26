/* The top-down dash and surfaces, and belts under bodies with no controller. */
#include "support/facing.h"
#include "support/unit.h"

#define L THUD_BUTTON_LEFT
#define R THUD_BUTTON_RIGHT
#define D THUD_BUTTON_DOWN
#define DASH THUD_BUTTON_DASH
#define X facing_x(&body.box)
#define Y facing_y(&body.box)
#define EVERY_WAY for (int way = 0; way < 4; way++)
#define ICE "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~"

static TextMap text;
static ThudBody body;
static ThudTopdownSettings settings;
static ThudDashSettings dash;
static ThudTopdown hero;
static ThudTopdownMoves moves;
static ThudSurface table[] = {THUD_SURFACE_GRIP(THUD_KIND_WATER, 2, THUD_SURFACE_WHOLE),
                              THUD_SURFACE_GRIP(THUD_KIND_DAMAGE, THUD_SURFACE_WHOLE, 8),
                              THUD_SURFACE_BELT(THUD_KIND_COIN, 0, 0), THUD_SURFACES_END};

/* Water is ice here, damage is mud, and coins are a belt that runs right at 0.75 px. */
static void start(const char *rows, int way, int x, int y)
{
    static const ThudDashSettings defaults = THUD_DASH_DEFAULTS;

    facing_open(&text, rows, way);
    text.level.open_edges = THUD_ALL_SIDES;
    text_map_reopen(&text);
    facing_body(&body, x, y, 8, 8);
    facing_velocity(&body, 192, 0);
    table[2].belt_x = body.vx;
    table[2].belt_y = body.vy;
    facing_velocity(&body, 0, 0);
    dash = defaults;
    thud_topdown_defaults(&settings);
    thud_topdown_init(&hero, &settings, &body, &text.map);
    thud_topdown_moves_init(&moves, &hero);
    thud_topdown_moves_use_dash(&moves, &dash);
    thud_topdown_moves_use_surfaces(&moves, table);
}

static int hold(int buttons, int frames)
{
    int blocked = 0;
    while (frames--)
        blocked = thud_topdown_moves_update(&moves, (ThudButtons)facing_sides(buttons));
    return blocked;
}

static void a_dash_goes_exactly_its_distance(void **state)
{
    (void)state;
    for (int i = 0; i < 4 * 60; i++) {
        start(i & 4 ? "$$$$$$$$" : ".", i & 3, 0, 0);
        dash.speed = (ThudFix)(64 + i * 61);
        dash.distance = (ThudU8)(1 + i * 7 % 255);
        int frames = 1;
        for (hold(R | DASH, 1); moves.dashing; frames++) hold(L, 1);
        assert_int_equal(frames, (dash.distance * 256 + dash.speed - 1) / dash.speed);
        if (!(i & 4)) hold(0, 9);
        assert_int_equal(X, dash.distance);
        assert_int_equal(Y, 0);
    }
}

static void a_dash_stops_flush_and_cools_down(void **state)
{
    (void)state;
    EVERY_WAY
    {
        start("...#", way, 1, 0);
        hold(R | DASH, 3);
        assert_int_equal(hold(0, 1), facing_sides(THUD_RIGHT));
        assert_int_equal(X, 16);
        assert_false(moves.dashing);
        hold(0, 11);
        hold(DASH, 1);
        assert_int_equal(moves.cooldown, 0);
        hold(L | DASH, 1);
        assert_false(moves.dashing);
        hold(0, 9);
        hold(L | DASH, 1);
        assert_int_equal(moves.dashing, facing_sides(THUD_LEFT));
        thud_topdown_knock(&hero, 0, 0, 2);
        hold(0, 20);
        assert_int_equal(X, 12);
    }
}

static void a_dash_is_aimed_in_eight_ways_and_slides_on_a_diagonal_wall(void **state)
{
    (void)state;
    for (int i = 0; i < 16; i++) {
        start(".", i & 3, 0, 0);
        dash.eight_ways = (ThudBool)(i & 4);
        settings.normalise = (ThudBool)(i & 8);
        hero.facing = (ThudSides)facing_sides(THUD_RIGHT);
        hold(R | D | DASH, 1);
        hold(0, 20);
        assert_int_equal(X, (i & 12) == 12 ? 34 : 48);
        assert_int_equal(Y, i & 4 ? X : 0);
    }
    for (int i = 0; i < 4; i++) {
        start("....../|...../#|..../##|.../###|../####|./#####|/######", i & 1, 20, 20);
        dash.distance = 17;
        hold((i & 2 ? D : R) | DASH, 1);
        hold(0, 9);
        assert_int_equal(i & 2 ? Y : X, 37);
        assert_int_equal(i & 2 ? X : Y, 7);
    }
}

static void ice_keeps_momentum_and_mud_slows(void **state)
{
    (void)state;
    EVERY_WAY
    {
        start(ICE "|" ICE "|" ICE, way, 0, 0);
        hold(R, 31);
        assert_int_equal(body.vx * body.vx + body.vy * body.vy, 310 * 310);
        hold(R, 1);
        assert_int_equal(X, 20);
        hold(D, 10);
        assert_int_equal(X, 30);
        assert_int_equal(Y, 2);
        hold(0, 40);
        assert_int_equal(X, 35);
        assert_int_equal(body.vx | body.vy, 0);
        assert_ptr_equal(moves.surface, &table[0]);

        start("^^^^^^^^", way, 0, 0);
        hold(R, 1 + 32);
        assert_int_equal(X, 20);
    }
}

static void a_belt_carries_without_becoming_speed(void **state)
{
    (void)state;
    EVERY_WAY
    {
        start("$$$$....", way, 0, 0);
        hold(0, 20);
        assert_int_equal(X, 15);
        assert_int_equal(body.vx | body.vy, 0);
        hold(0, 60);
        assert_int_equal(X, 29);
        assert_null(moves.surface);
    }
}

static void with_nothing_to_do_the_moves_change_no_path(void **state)
{
    ThudBody twin;
    ThudTopdown plain;

    (void)state;
    random_seed(3);
    start("########|#B.....#|#.#..#.#|#..#..a#|#.#..#.#|#...../#|########", 0, 24, 8);
    twin = body;
    thud_topdown_init(&plain, &settings, &twin, &text.map);
    for (int frame = 0, held = 0; frame < 5000; frame++) {
        if (!(frame & 7)) held = random_between(0, 15);
        assert_int_equal(hold(held, 1), thud_topdown_update(&plain, (ThudButtons)held));
        assert_memory_equal(&body.box, &twin.box, sizeof twin.box);
    }
}

static void belts_carry_bodies_and_stacks_of_crates(void **state)
{
    ThudSolids solids;
    ThudActor actors[2];
    ThudBody load;

    (void)state;
    for (int i = 0; i < 4; i++) {
        start(i & 1 ? "#.......|........|#<<<<<<<" : ".......#|........|>>>>>>>#", 0, 28, 8);
        thud_body_init(&load, 28, 0, 8, 8);
        thud_solids_init(&solids, &text.map);
        thud_actor_add(&actors[0], &solids, &body, THUD_ROLE_CRATE);
        thud_actor_add(&actors[1], &solids, &load, THUD_ROLE_CRATE);
        for (int clock = 250; clock < 280; clock++) {
            for (int n = 0; n < 2; n++) {
                if (i & 2)
                    thud_belts_carry_actor(&actors[n], NULL, (ThudU8)clock);
                else
                    thud_belts_carry(actors[n].body, &text.map, NULL, (ThudU8)clock);
            }
        }
        assert_int_equal(X, i & 1 ? 13 : 43);
        assert_int_equal(load.box.x, i & 2 ? X : 28);
    }
}

static void belts_carry_a_pool_in_either_view(void **state)
{
    static const ThudType types[] = {
        {.hitbox = {0, 0, 6, 6}, .motion = THUD_MOTION_STOP, .gravity = 64},
        {.hitbox = {0, 0, 6, 6},
         .motion = THUD_MOTION_STOP,
         .gravity = 64,
         .role = THUD_ROLE_CRATE},
        {.hitbox = {0, 0, 6, 6}, .motion = THUD_MOTION_STOP},
        {.hitbox = {0, 0, 6, 6}, .motion = THUD_MOTION_NONE}};
    const ThudSurface belts[] = {THUD_STANDARD_SURFACES, THUD_SURFACE_BELT(THUD_KIND_COIN, 0, -333),
                                 THUD_SURFACES_END};
    static const int starts[][3] = {{0, 0, 58}, {1, 10, 58}, {1, 10, 52}, {2, 57, 56}, {3, 57, 56}};
    static const int ends[][2] = {{10, 58}, {20, 58}, {20, 52}, {57, 30}, {57, 56}};
    ThudObjects objects;
    ThudObject room[5];
    ThudSolids solids;

    (void)state;
    start(".......$|.......$|.......$|.......$|.......$|.......$|.......$|.......$|>>>>>>>>", 0, 0,
          0);
    thud_objects_init(&objects, room, 5, sizeof room[0], types, 4, &text.map);
    thud_objects_use_solids(&objects, &solids);
    for (int i = 0; i < 5; i++)
        thud_object_create(&objects, (ThudU8)starts[i][0], (ThudS16)starts[i][1],
                           (ThudS16)starts[i][2]);
    for (ThudU8 clock = 0; clock < 20; clock++) {
        thud_objects_update(&objects);
        thud_belts_carry_objects(&objects, belts, clock);
    }
    for (int i = 0; i < 5; i++) {
        assert_int_equal(room[i].body.box.x, ends[i][0]);
        assert_int_equal(room[i].body.box.y, ends[i][1]);
        assert_int_equal(room[i].body.vx, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dash_goes_exactly_its_distance),
        cmocka_unit_test(a_dash_stops_flush_and_cools_down),
        cmocka_unit_test(a_dash_is_aimed_in_eight_ways_and_slides_on_a_diagonal_wall),
        cmocka_unit_test(ice_keeps_momentum_and_mud_slows),
        cmocka_unit_test(a_belt_carries_without_becoming_speed),
        cmocka_unit_test(with_nothing_to_do_the_moves_change_no_path),
        cmocka_unit_test(belts_carry_bodies_and_stacks_of_crates),
        cmocka_unit_test(belts_carry_a_pool_in_either_view),
    };
    return cmocka_run_group_tests_name("top-down moves", tests, NULL, NULL);
}
