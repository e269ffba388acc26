/* The grid-step controller. */
#include "support/facing.h"
#include "support/unit.h"

#define L THUD_BUTTON_LEFT
#define R THUD_BUTTON_RIGHT
#define U THUD_BUTTON_UP
#define D THUD_BUTTON_DOWN
#define X(stepper) facing_x(&(stepper)->body->box)
#define Y(stepper) facing_y(&(stepper)->body->box)
#define EVERY_WAY for (int way = 0; way < 4; way++)
#define ROOM "........|........|........|........"

static TextMap text;
static ThudGrid grid;
static ThudStepperSettings settings;
static ThudBody bodies[8];
static ThudStepper steppers[8];
static int count;

static void start(const char *rows, int way, int square)
{
    static const ThudStepperSettings defaults = THUD_STEPPER_DEFAULTS;

    facing_open(&text, rows, way);
    thud_grid_init(&grid, &text.map, (ThudU8)square);
    settings = defaults;
    count = 0;
}

/* A box a pixel inside its square, facing right. */
static ThudStepper *add(int role, int col, int row)
{
    ThudStepper *stepper = &steppers[count];
    const int square = grid.square;

    facing_body(&bodies[count], col * square + 1, row * square + 1, square - 2, square - 2);
    assert_true(thud_stepper_add(stepper, &grid, &bodies[count++], (ThudRole)role, &settings));
    stepper->facing = (ThudSides)facing_sides(THUD_RIGHT);
    return stepper;
}

/* Returns every event of those frames. */
static int hold(ThudStepper *stepper, int buttons, int frames)
{
    int events = 0;
    while (frames--) events |= thud_stepper_update(stepper, (ThudButtons)facing_sides(buttons));
    return events;
}

static void a_tap_goes_one_whole_square_at_any_speed(void **state)
{
    (void)state;
    for (int i = 0; i < 8 * 50; i++) {
        const int square = i & 4 ? 16 : 8;
        start(ROOM, i & 3, square);
        settings.speed = (ThudFix)(30 + i * i / 10);
        ThudStepper *hero = add(0, 0, 1);
        int frames = 1, events = hold(hero, R, 1);
        assert_true(events & THUD_STEPPER_SET_OFF);
        for (; !(events & THUD_STEPPER_ARRIVED); frames++) events = hold(hero, 0, 1);
        assert_int_equal(frames, (square * 256 + settings.speed - 1) / settings.speed);
        assert_int_equal(hold(hero, 0, 20), 0);
        assert_int_equal(X(hero), square + 1);
        assert_int_equal(Y(hero), square + 1);
    }
}

static void it_walks_without_a_pause_and_stops_at_walls(void **state)
{
    (void)state;
    EVERY_WAY
    {
        start("......$.|.......#", way, 16);
        ThudStepper *hero = add(0, 0, 0);
        for (int x = 2; x <= 33; x++) {
            hold(hero, R, 1);
            assert_int_equal(X(hero), x);
        }
        assert_int_equal(hold(hero, R, 5), THUD_STEPPER_BUMPED);
        assert_int_equal(hero->body->zones, 0);
        thud_cell_set(&text.map,
                      (ThudS16)(way & 2 ? 1
                                : way   ? 0
                                        : 7),
                      (ThudS16)(way & 2 ? (way & 1 ? 0 : 7) : 1), THUD_KIND_EMPTY);
        hold(hero, R, 40);
        assert_int_equal(X(hero), 49);
        assert_int_equal(hero->body->zones, THUD_ZONE_ITEM);
    }
}

static void a_short_press_only_turns_it(void **state)
{
    (void)state;
    for (int i = 0; i < 4 * 7; i++) {
        const int frames = 1 + (i >> 2);
        start(ROOM, i & 3, 8);
        ThudStepper *hero = add(0, 1, 1);
        assert_int_equal(hold(hero, D, 1), THUD_STEPPER_TURNED);
        hold(hero, D, frames - 1);
        hold(hero, 0, 20);
        assert_int_equal(hero->facing, facing_sides(THUD_BOTTOM));
        assert_int_equal(Y(hero), frames > 4 ? 17 : 9);
    }
}

static void a_turn_is_buffered_and_the_newer_button_wins(void **state)
{
    (void)state;
    for (int i = 0; i < 4 * 15; i++) {
        const int early = i >> 2;
        start(ROOM, i & 3, 16);
        ThudStepper *hero = add(0, 0, 0);
        hold(hero, R, 15 - early);
        hold(hero, D, 1);
        assert_true(hold(hero, 0, early) & THUD_STEPPER_ARRIVED || !early);
        hold(hero, 0, 1);
        assert_int_equal(X(hero), 17);
        assert_int_equal(Y(hero), early < 8 ? 2 : 1);
    }
    start(ROOM, 0, 8);
    ThudStepper *hero = add(0, 0, 0);
    hold(hero, R, 1);
    hold(hero, R | D, 7 + 16);
    hold(hero, R, 8);
    assert_int_equal(X(hero), 17);
    assert_int_equal(Y(hero), 17);
}

static void a_pusher_moves_one_block_and_no_more(void **state)
{
    (void)state;
    for (int i = 0; i < 12; i++) {
        start(i >> 2 ? "......" : "....#.", i & 3, 8);
        ThudStepper *hero = add(i >> 2 == 2 ? 0 : THUD_ROLE_PUSHER, 0, 0);
        ThudStepper *block = add(THUD_ROLE_BLOCK, 1, 0);
        if (i >> 2) add(THUD_ROLE_BLOCK, 4, 0);
        assert_ptr_equal(thud_stepper_ahead(hero), block);
        assert_int_equal(hold(hero, R, 1), i >> 2 == 2
                                               ? THUD_STEPPER_BUMPED
                                               : THUD_STEPPER_SET_OFF | THUD_STEPPER_PUSHED);
        for (int frame = 0; frame < 40; frame++) {
            hold(hero, R, 1);
            hold(block, 0, 1);
            assert_int_equal(X(block), X(hero) + 8);
        }
        assert_int_equal(X(block), i >> 2 == 2 ? 9 : 25);
    }
}

static void either_may_be_removed_during_a_push(void **state)
{
    (void)state;
    for (int gone = 0; gone < 2; gone++) {
        start(ROOM, 0, 8);
        ThudStepper *hero = add(THUD_ROLE_PUSHER, 0, 0);
        ThudStepper *block = add(THUD_ROLE_BLOCK, 1, 0);
        hold(hero, R, 3);
        thud_stepper_remove(&steppers[gone]);
        if (gone) hold(hero, 0, 9);
        assert_int_equal(X(hero), gone ? 9 : 4);
        assert_int_equal(X(block), gone ? 12 : 17);
        assert_ptr_equal(thud_grid_at(&grid, 20, 3), gone ? NULL : block);
        assert_false(thud_stepper_add(&steppers[2], &grid, steppers[!gone].body, 0, NULL));
    }
}

static void a_ledge_is_one_way_and_an_edge_may_wrap(void **state)
{
    (void)state;
    for (int way = 0; way < 2; way++) {
        start("...|.[.|...", way, 8);
        text.level.wrapping_edges = THUD_LEFT | THUD_RIGHT;
        text_map_reopen(&text);
        ThudStepper *hero = add(0, 0, 1);
        hold(hero, R, 24);
        assert_int_equal(X(hero), 1);
        hold(hero, L, 40);
        assert_int_equal(X(hero), 17);
        assert_int_equal(hold(add(0, 0, 1), L, 9), THUD_STEPPER_TURNED | THUD_STEPPER_BUMPED);
    }
}

static void a_step_wraps_only_its_own_axis(void **state)
{
    (void)state;
    start("..|..", 0, 8);
    text.level.open_edges = THUD_LEFT | THUD_RIGHT;
    text.level.wrapping_edges = THUD_TOP | THUD_BOTTOM;
    text_map_reopen(&text);
    ThudStepper *hero = add(0, 1, 0);
    hold(hero, R, 8);
    hold(hero, U, 8);
    assert_int_equal(X(hero), 17);
    assert_int_equal(Y(hero), 9);
}

static void no_two_ever_share_a_square_or_a_pixel(void **state)
{
    ThudStepperSettings paces[8];
    int held[8] = {0}, events[8] = {0};

    (void)state;
    random_seed(17);
    start("......|..#...|......|....#.|......", 0, 8);
    text.level.wrapping_edges = THUD_ALL_SIDES;
    text_map_reopen(&text);
    for (int i = 0; i < 8; i++) {
        paces[i] = (ThudStepperSettings){(ThudFix)(100 + 130 * i), (ThudU8)(i & 3), (ThudU8)i};
        add(i < 5 ? THUD_PUSHES | (i & 1 ? THUD_PUSHABLE : 0) : THUD_ROLE_BLOCK, i % 6, i / 6 * 2);
        steppers[i].settings = &paces[i];
    }
    for (int turn = 0; turn < 60000; turn++) {
        const int i = turn % 5;
        if (!random_between(0, 9)) held[i] = random_between(0, 15);
        events[i] |= hold(&steppers[i], held[i], 1);
        for (int a = 0; a < 8; a++) {
            assert_false(thud_embedded(&bodies[a], &text.map));
            assert_true(steppers[a].heading || (bodies[a].box.x == steppers[a].x + 1 &&
                                                bodies[a].box.y == steppers[a].y + 1));
            for (int b = 0; b < a; b++) {
                assert_false(steppers[a].x == steppers[b].x && steppers[a].y == steppers[b].y);
                assert_false(thud_box_overlap(&bodies[a].box, &bodies[b].box));
            }
        }
    }
    for (int i = 0; i < 5; i++) assert_int_equal(events[i], 0x1F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_goes_one_whole_square_at_any_speed),
        cmocka_unit_test(it_walks_without_a_pause_and_stops_at_walls),
        cmocka_unit_test(a_short_press_only_turns_it),
        cmocka_unit_test(a_turn_is_buffered_and_the_newer_button_wins),
        cmocka_unit_test(a_pusher_moves_one_block_and_no_more),
        cmocka_unit_test(either_may_be_removed_during_a_push),
        cmocka_unit_test(a_ledge_is_one_way_and_an_edge_may_wrap),
        cmocka_unit_test(a_step_wraps_only_its_own_axis),
        cmocka_unit_test(no_two_ever_share_a_square_or_a_pixel),
    };
    return cmocka_run_group_tests_name("grid", tests, NULL, NULL);
}
