/* Moving solids among slopes. */
#include <stdio.h>
#include <string.h>

#include "support/facing.h"
#include "support/unit.h"

#define BOTH_WAYS for (int way = 0; way < 2; way++)
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define X(thing) facing_x(&(thing)->body->box)
#define Y(thing) facing_y(&(thing)->body->box)
#define FEET(thing) (Y(thing) + (thing)->body->box.h)
#define GRAVITY 64
#define TRIALS 1500
#define SKY "........................|"
#define HIGH_SKY SKY SKY SKY SKY SKY SKY SKY SKY

static TextMap text;
static ThudSolids solids;
static ThudBody bodies[8];
static ThudActor actors[8];
static int count;

static void start(const char *rows, int way, int cell)
{
    facing_open(&text, rows, way);
    text.level.cell_w = text.level.cell_h = (ThudU8)cell;
    text_map_reopen(&text);
    thud_solids_init(&solids, &text.map);
    count = 0;
}

static ThudActor *add(int role, int x, int feet, int w, int h)
{
    facing_body(&bodies[count], x, feet - h, w, h);
    thud_actor_add(&actors[count], &solids, &bodies[count], (ThudRole)role);
    return &actors[count++];
}

/* A frame under gravity. */
static int walk(ThudActor *actor, int vx)
{
    facing_velocity(actor->body, vx, actor->body->vy + GRAVITY);
    const int blocked = thud_actor_move(actor);
    if (blocked & (THUD_TOP | THUD_BOTTOM)) actor->body->vy = 0;
    return facing_sides(blocked);
}

static void drive(ThudActor *actor, int vx, int vy)
{
    facing_velocity(actor->body, vx, vy);
    thud_actor_move(actor);
}

/* The swap: a run of cells in one map is a still solid in its twin. */

enum { COLS = 20, ROWS = 12 };

typedef struct Swap {
    TextMap cells;
    ThudBody body;
    ThudActor *actor;
    int cell;
} Swap;

/* Rolling ground with cliffs, and where `roofed` a ceiling of the same sort. */
static void landscape(char rows[ROWS][COLS + 1], int roofed)
{
    for (int row = 0; row < ROWS; row++) {
        memset(rows[row], '.', COLS);
        rows[row][COLS] = row < ROWS - 1 ? '|' : 0;
    }
    for (int ceiling = 0; ceiling <= roofed; ceiling++) {
        static const char *const pieces[2][7] = {{"/", "ac", "a", "\\", "db", "b", "."},
                                                 {"A", "13", "1", "B", "42", "2", "."}};
        for (int col = 0, height = 2; col < COLS;) {
            int piece = random_between(0, 9);
            if (piece > 6 || (piece < 3 && height == 4) || (piece > 2 && height == 1)) piece = 6;
            if (piece > 2 && piece < 6) height--;
            if (piece == 6 && !random_between(0, 7)) height = random_between(1, 4);
            for (const char *at = pieces[ceiling][piece]; *at && col < COLS; at++, col++)
                for (int up = 0; up <= height; up++)
                    rows[ceiling ? up : ROWS - 1 - up][col] = up < height ? '#' : *at;
            if (piece < 3) height++;
        }
    }
}

static void swap_a_run(Swap *swap, int role)
{
    char rows[ROWS][COLS + 1];
    const int one_way = role == THUD_ROLE_ONE_WAY_LIFT;
    int row, col, length;

    do {
        landscape(rows, !one_way && random_between(0, 1));
        row = random_between(1, ROWS - 2);
        col = random_between(1, COLS - 2);
    } while (rows[row][col] != '#' || (rows[row - 1][col] == '#' && rows[row + 1][col] == '#') ||
             (row > ROWS / 2 && rows[row - 1][col] == '#') ||
             (row <= ROWS / 2 && rows[row + 1][col] == '#'));
    for (length = 1; col + length < COLS && rows[row][col + length] == '#' && random_between(0, 5);)
        length++;
    if (one_way) memset(&rows[row][col], '=', (size_t)length);
    swap->cell = random_between(0, 1) ? 8 : 16;
    text_map_open(&swap->cells, rows[0]);
    swap->cells.level.cell_w = swap->cells.level.cell_h = (ThudU8)swap->cell;
    text_map_reopen(&swap->cells);
    memset(&rows[row][col], '.', (size_t)length);
    start(rows[0], 0, swap->cell);
    length = length * swap->cell > 255 ? 0 : length;
    if (!length) return;
    add(role, col * swap->cell, (row + 1) * swap->cell, length * swap->cell, swap->cell);

    const int w = random_between(1, 2 * swap->cell), h = random_between(2, 2 * swap->cell);
    const int x = (col + random_between(-2, length + 1)) * swap->cell + random_between(0, 7);
    swap->actor = add(THUD_ROLE_RIDER, x, ROWS / 2 * swap->cell + h / 2, w, h);
    thud_body_init(&swap->body, bodies[1].box.x, bodies[1].box.y, (ThudU8)w, (ThudU8)h);
    if (thud_embedded(&swap->body, &swap->cells.map)) count = 0;
}

static void assert_same_place(const Swap *swap, int trial, int frame)
{
    const ThudBody *a = &swap->body, *b = swap->actor->body;
    if (a->box.x == b->box.x && a->box.y == b->box.y && a->fx == b->fx && a->fy == b->fy) return;
    for (int row = 0; row < ROWS; row++, print_error("\n"))
        for (int col = 0; col < COLS; col++)
            print_error("%c", swap->cells.cells[row * COLS + col] == text.cells[row * COLS + col]
                                  ? TEXT_MAP_KINDS[text.cells[row * COLS + col]]
                                  : 'X');
    fail_msg("trial %d, frame %d, cells of %d: %dx%d at %d,%d among cells and %d,%d by the solid",
             trial, frame, swap->cell, a->box.w, a->box.h, a->box.x, a->box.y, b->box.x, b->box.y);
}

static int any_solid(void)
{
    static const int roles[] = {THUD_ROLE_LIFT, THUD_ROLE_ONE_WAY_LIFT, THUD_ROLE_CRATE};
    return roles[random_between(0, 2)];
}

static void a_still_solid_is_the_same_as_its_cells(void **state)
{
    static Swap swap;

    (void)state;
    random_seed(13);
    for (int trial = 0; trial < TRIALS; trial++) {
        swap_a_run(&swap, any_solid());
        if (count < 2) continue;
        const ThudU8 mode = (ThudU8)(random_between(0, 3) ? 0 : random_between(1, 2));
        thud_body_set_slopes(&swap.body, mode);
        thud_body_set_slopes(swap.actor->body, mode);
        for (int frame = 0; frame < 150; frame++) {
            ThudBody *body = &swap.body;
            if (!random_between(0, 15)) body->vx = (ThudFix)random_between(-1000, 1000);
            body->vy = (ThudFix)(random_between(0, 40) ? body->vy + GRAVITY : -1200);
            swap.actor->body->vx = body->vx;
            swap.actor->body->vy = body->vy;
            const int blocked = thud_move(body, &swap.cells.map);
            const int among_solids = thud_actor_move(swap.actor);
            assert_same_place(&swap, trial, frame);
            assert_int_equal(among_solids, blocked);
            if (blocked & (THUD_TOP | THUD_BOTTOM)) body->vy = 0;
        }
    }
}

static void a_still_solid_is_the_same_to_the_controllers(void **state)
{
    static ThudPlatformerSettings feel = THUD_PLATFORMER_DEFAULTS;
    static const ThudTopdownSettings stride = THUD_TOPDOWN_DEFAULTS;
    static Swap swap;
    ThudPlatformer heroes[2];
    ThudTopdown walkers[2];

    (void)state;
    random_seed(17);
    for (int trial = 0; trial < TRIALS; trial++) {
        const int topdown = trial % 3 == 0;
        swap_a_run(&swap, topdown ? THUD_ROLE_WALL : any_solid());
        if (count < 2) continue;
        thud_platformer_init(&heroes[0], &feel, &swap.body, &swap.cells.map);
        thud_platformer_init_actor(&heroes[1], &feel, swap.actor);
        thud_topdown_init(&walkers[0], &stride, &swap.body, &swap.cells.map);
        thud_topdown_init_actor(&walkers[1], &stride, swap.actor);
        ThudButtons held = 0;
        for (int frame = 0; frame < 200; frame++) {
            if (!random_between(0, 20)) held = (ThudButtons)random_between(0, 31);
            for (int i = 0; i < 2; i++) {
                if (topdown)
                    thud_topdown_update(&walkers[i], held);
                else
                    thud_platformer_update(&heroes[i], held);
            }
            assert_same_place(&swap, trial, frame);
            assert_int_equal(heroes[0].state, heroes[1].state);
        }
    }
}

static void a_still_solid_is_the_same_to_the_moves(void **state)
{
    static const ThudPlatformerSettings feel = THUD_PLATFORMER_DEFAULTS;
    static const ThudDashSettings dash = {THUD_FIX(4), 48, 12, 1, 1};
    static const ThudRunSettings run = THUD_RUN_DEFAULTS;
    static const ThudFloatSettings floating = THUD_FLOAT_DEFAULTS;
    static Swap swap;
    ThudPlatformer heroes[2];
    ThudMoves moves[2];

    (void)state;
    random_seed(19);
    for (int trial = 0; trial < TRIALS; trial++) {
        swap_a_run(&swap, any_solid());
        if (count < 2) continue;
        thud_platformer_init(&heroes[0], &feel, &swap.body, &swap.cells.map);
        thud_platformer_init_actor(&heroes[1], &feel, swap.actor);
        for (int i = 0; i < 2; i++) {
            thud_moves_init(&moves[i], &heroes[i]);
            thud_moves_use_dash(&moves[i], &dash);
            thud_moves_use_run(&moves[i], &run);
            thud_moves_use_float(&moves[i], &floating);
            thud_moves_use_momentum(&moves[i], 1);
            thud_moves_push(&moves[i], (ThudFix)(trial & 3 ? 0 : 100), 0);
        }
        const ThudCrouchSettings crouch = {THUD_FIX(0.5), (ThudU8)random_between(2, 8)};
        thud_moves_use_crouch(&moves[0], &crouch);
        thud_moves_use_crouch_actor(&moves[1], &crouch);
        ThudButtons held = 0;
        for (int frame = 0; frame < 200; frame++) {
            if (!random_between(0, 20)) held = (ThudButtons)random_between(0, 127);
            const int events = thud_moves_update(&moves[0], held);
            const int among_solids = thud_moves_update(&moves[1], held);
            assert_same_place(&swap, trial, frame);
            assert_int_equal(among_solids, events);
        }
    }
}

/* Pushing and carrying. */

/* Each has 48 px of level ground, then a hill whose top is at 64, and level ground again at 88. */
static const char *const hills[] = {
    HIGH_SKY "......../#####\\.........|......./#######\\........|"
             "....../#########\\.......|########################",
    HIGH_SKY "..........ac###db.......|........ac#######db.....|"
             "......ac###########db...|########################",
};

static void any_pusher_takes_any_crate_over_a_hill(void **state)
{
    static const int sizes[][2] = {{12, 14}, {16, 16}, {8, 8}, {5, 3}, {3, 2}, {24, 6}, {7, 30}};

    (void)state;
    for (int i = 0; i < 2 * 2 * 2 * COUNT(sizes) * COUNT(sizes); i++) {
        const int *hero_size = sizes[(i >> 3) % COUNT(sizes)];
        const int *crate_size = sizes[(i >> 3) / COUNT(sizes)];
        const int loaded = i & 4;
        start(hills[i >> 1 & 1], i & 1, 8);
        ThudActor *hero = add(THUD_ROLE_PUSHER, 24 - hero_size[0], 88, hero_size[0], hero_size[1]);
        ThudActor *crate = add(THUD_ROLE_CRATE, 24, 88, crate_size[0], crate_size[1]);
        ThudActor *load = loaded ? add(THUD_ROLE_CRATE, 24, Y(crate), crate_size[0], 4) : NULL;
        ThudActor *rider = loaded ? add(THUD_ROLE_RIDER, 24, Y(load), crate_size[0], 9) : NULL;
        int top = 88;
        while (X(crate) + crate_size[0] < 188) {
            assert_int_equal(walk(hero, 300 + i), THUD_BOTTOM);
            assert_int_equal(walk(crate, 0), THUD_BOTTOM);
            assert_int_equal(X(hero) + hero_size[0], X(crate));
            if (FEET(crate) < top) top = FEET(crate);
            if (!loaded) continue;
            assert_int_equal(walk(load, 0) & walk(rider, 0), THUD_BOTTOM);
            assert_int_equal(X(load), X(crate));
            assert_int_equal(X(rider), X(crate));
            assert_int_equal(FEET(load), Y(crate));
            assert_int_equal(FEET(rider), Y(load));
        }
        assert_int_equal(top, 64);
    }
}

static void a_pusher_finds_a_crate_that_already_stands_on_the_slope(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        start(hills[0], i & 1, 8);
        ThudActor *crate = add(THUD_ROLE_CRATE, 52, 40, 20, 6);
        ThudActor *hero = add(THUD_ROLE_PUSHER, i & 2 ? 90 : 20, 40, 6, 4);
        for (int frame = 0; frame < 60; frame++) walk(crate, 0), walk(hero, 0);
        for (int frame = 0; frame < 30; frame++) walk(hero, i & 2 ? -512 : 512);
        assert_int_equal(X(crate), i & 2 ? 10 : 86);
        assert_int_equal(FEET(crate), i & 2 ? 88 : 64);
    }
}

static void a_rider_keeps_its_place_on_a_crate_that_rolls_over_a_hill(void **state)
{
    (void)state;
    for (int i = 0; i < 4 * 9 * 3; i++) {
        const int offset = (i >> 2) % 9 - 2, speed = 200 + i / 36 * 700;
        start(hills[i >> 1 & 1], i & 1, 8);
        ThudActor *crate = add(THUD_ROLE_CRATE, 10, 88, 10, 16);
        ThudActor *rider = add(THUD_ROLE_RIDER, 10 + offset, 72, 3 + (i & 4), 14);
        while (X(crate) < 170) {
            assert_int_equal(walk(crate, speed), THUD_BOTTOM);
            assert_int_equal(walk(rider, 0), THUD_BOTTOM);
            assert_int_equal(X(rider) - X(crate), offset);
            assert_int_equal(FEET(rider), Y(crate));
        }
    }
}

#define LOW_ROOF "........|#####...|........|........|.../####|########"

static void a_load_that_meets_a_ceiling_stops_the_crate(void **state)
{
    (void)state;
    BOTH_WAYS
    {
        start(LOW_ROOF, way, 8);
        ThudActor *hero = add(THUD_ROLE_PUSHER, 0, 40, 8, 8);
        ThudActor *crate = add(THUD_ROLE_CRATE, 8, 40, 8, 8);
        ThudActor *load = add(THUD_ROLE_RIDER, 8, 32, 8, 12);
        for (int frame = 0; frame < 30; frame++) walk(hero, 256);
        assert_int_equal(walk(hero, 256), THUD_RIGHT | THUD_BOTTOM);
        assert_int_equal(X(crate), 24);
        assert_int_equal(Y(load), 16);
        assert_int_equal(FEET(load), Y(crate));
        assert_int_equal(load->crushed | crate->crushed, 0);
    }
}

static void a_wall_crushes_on_a_slope_only_where_there_is_no_room(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * 2 * 2 * 5; i++) {
        const int roofed = i & 2, speed = 1 + (i >> 3);
        start(roofed ? LOW_ROOF : "........|........|........|........|.../####|########", i & 1,
              8);
        ThudActor *wall = add(THUD_ROLE_LIFT, -8, 40, 8, 24);
        ThudActor *low = add(i & 4 ? THUD_ROLE_CRATE : THUD_ROLE_RIDER, 8, 40, 8, 8);
        ThudActor *high = add(THUD_ROLE_CRATE, 8, 32, 8, 12);
        while (X(wall) + speed <= 16) drive(wall, 256 * speed, 0);
        assert_int_equal(low->crushed | high->crushed, 0);
        while (X(wall) < 30) drive(wall, 256 * speed, 0);
        assert_int_equal(low->crushed, roofed ? facing_sides(THUD_RIGHT) : 0);
        assert_int_equal(X(low), roofed ? 24 : X(wall) + 8);
        assert_int_equal(FEET(low), roofed ? 36 : 32);
    }
}

static void a_lift_that_docks_a_little_out_still_joins_the_hill(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * 2 * 7; i++) {
        start("........|........|........|../.....|./#.....|########", i & 1, 8);
        add(i & 2 ? THUD_ROLE_LIFT : THUD_ROLE_ONE_WAY_LIFT, 21 + (i >> 2), 28, 32, 4);
        ThudActor *hero = add(THUD_ROLE_RIDER, 0, 40, 12, 14);
        while (X(hero) < 30) assert_int_equal(walk(hero, 300), THUD_BOTTOM);
        assert_int_equal(FEET(hero), 24);
        while (X(hero) > 2) assert_int_equal(walk(hero, -300), THUD_BOTTOM);
    }
}

static void an_actor_may_grow_into_a_lift_that_is_part_of_its_hill(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        start("........|........|../.....|########", i & 1, 8);
        add(THUD_ROLE_LIFT, 24, 24, 32, i & 2 ? 12 : 8);
        ThudActor *hero = add(THUD_ROLE_RIDER, 19, 20, 3, 6);
        assert_int_equal(thud_actor_resize(hero, 13, 12, THUD_BOTTOM) != 0, !(i & 2));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_still_solid_is_the_same_as_its_cells),
        cmocka_unit_test(a_still_solid_is_the_same_to_the_controllers),
        cmocka_unit_test(a_still_solid_is_the_same_to_the_moves),
        cmocka_unit_test(any_pusher_takes_any_crate_over_a_hill),
        cmocka_unit_test(a_pusher_finds_a_crate_that_already_stands_on_the_slope),
        cmocka_unit_test(a_rider_keeps_its_place_on_a_crate_that_rolls_over_a_hill),
        cmocka_unit_test(a_load_that_meets_a_ceiling_stops_the_crate),
        cmocka_unit_test(a_wall_crushes_on_a_slope_only_where_there_is_no_room),
        cmocka_unit_test(a_lift_that_docks_a_little_out_still_joins_the_hill),
        cmocka_unit_test(an_actor_may_grow_into_a_lift_that_is_part_of_its_hill),
    };
    return cmocka_run_group_tests_name("solids among slopes", tests, NULL, NULL);
}
