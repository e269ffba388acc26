/* The top-down controller. */
#include <stdlib.h>

#include "support/facing.h"
#include "support/unit.h"

#define L THUD_BUTTON_LEFT
#define R THUD_BUTTON_RIGHT
#define U THUD_BUTTON_UP
#define D THUD_BUTTON_DOWN
#define X facing_x(&body.box)
#define Y facing_y(&body.box)
#define EVERY_WAY for (int way = 0; way < 4; way++)

static TextMap text;
static ThudBody body;
static ThudTopdownSettings settings;
static ThudTopdown hero;

/* At a pixel a frame, from the first frame to the last. */
static void start(const char *rows, int way, int x, int y)
{
    facing_open(&text, rows, way);
    text.level.open_edges = THUD_ALL_SIDES;
    text_map_reopen(&text);
    facing_body(&body, x, y, 8, 8);
    thud_topdown_defaults(&settings);
    settings.speed = THUD_FIX(1);
    settings.accel = settings.friction = THUD_FIX(64);
    thud_topdown_init(&hero, &settings, &body, &text.map);
}

static int hold(int buttons, int frames)
{
    int blocked = 0;
    while (frames--) blocked = thud_topdown_update(&hero, (ThudButtons)facing_sides(buttons));
    return blocked;
}

static void k06_a_diagonal_is_no_faster(void **state)
{
    (void)state;
    EVERY_WAY
    {
        start(".", way, 0, 0);
        hold(R | U, 100);
        assert_int_equal(X, 70);
        assert_int_equal(Y, -70);
        start(".", way, 0, 0);
        settings.normalise = 0;
        hold(R | D, 100);
        assert_int_equal(X, 100);
        assert_int_equal(Y, 100);
    }
}

static void k06_both_axes_step_on_the_same_frames(void **state)
{
    (void)state;
    random_seed(6);
    start(".", 0, 0, 0);
    for (int spell = 0; spell < 3000; spell++) {
        const int buttons = random_between(0, 15);
        settings.speed = (ThudFix)random_between(1, 900);
        settings.accel = (ThudFix)random_between(1, 300);
        settings.friction = (ThudFix)random_between(1, 300);
        if (spell % 50 == 0) thud_topdown_knock(&hero, 77, -191, 1), hold(0, 1);
        for (int frame = random_between(1, 12); frame; frame--) {
            const int x = X, y = Y;
            hold(buttons, 1);
            if (body.vx && body.vy) assert_int_equal(abs(X - x), abs(Y - y));
        }
    }
}

static void k06_a_new_speed_applies_on_the_same_frame(void **state)
{
    (void)state;
    start(".", 0, 0, 0);
    hold(R | D, 5);
    settings.speed = THUD_FIX(3);
    hold(R | D, 1);
    assert_int_equal(body.vx, 543);
    settings.speed = THUD_FIX(64);
    hold(R | D, 1);
    assert_int_equal(body.vy, 11584);
    settings.speed = THUD_FIX(0.5);
    settings.accel = 1;
    hold(R | D, 1);
    assert_int_equal(body.vy, 91);
}

static void k06_steps_together_again_after_a_wall(void **state)
{
    (void)state;
    EVERY_WAY
    {
        start(".#|.#|..", way, 0, 0);
        hold(R | D, 20);
        assert_int_equal(X, 0);
        assert_int_equal(Y, 14);
        while (X == 0) hold(R | D, 1);
        const int lead = Y - X;
        for (int frame = 0; frame < 30; frame++) {
            hold(R | D, 1);
            assert_int_equal(Y - X, lead);
        }
    }
}

static void wiggling_does_not_stall_a_slow_hero(void **state)
{
    (void)state;
    start(".", 0, 0, 0);
    settings.speed = THUD_FIX(0.25);
    settings.normalise = 0;
    for (int frame = 0; frame < 80; frame++) hold(frame & 1 ? R | D : R, 1);
    assert_int_equal(X, 20);
}

static void mirrored_buttons_give_a_mirrored_path(void **state)
{
    int path[2][2000];

    (void)state;
    for (int way = 0; way < 2; way++) {
        random_seed(7);
        start("########|#......#|#.#..#.#|#..#...#|#.#..#.#|#......#|########", way, 8, 8);
        thud_topdown_defaults(&settings);
        for (int i = 0; i < 2000; i++) {
            const int buttons = random_between(0, 15);
            hold(buttons, random_between(1, 9));
            assert_false(thud_embedded(&body, &text.map));
            path[way][i] = X * 256 + Y;
        }
    }
    assert_memory_equal(path[0], path[1], sizeof path[0]);
}

static void speeds_up_and_coasts_to_a_stop(void **state)
{
    (void)state;
    start(".", 0, 0, 0);
    thud_topdown_defaults(&settings);
    hold(L, 3);
    assert_int_equal(body.vx, -240);
    hold(L, 1);
    assert_int_equal(body.vx, -settings.speed);
    hold(L | R, 2);
    assert_int_equal(body.vx, -106);
    assert_int_equal(hero.heading, THUD_LEFT);
    hold(0, 1);
    assert_int_equal(body.vx, 0);
    assert_int_equal(hero.heading, 0);
}

static void faces_the_way_that_was_held_first(void **state)
{
    (void)state;
    start(".", 0, 0, 0);
    assert_int_equal(hero.facing, THUD_BOTTOM);
    hold(U, 1);
    hold(U | L, 1);
    assert_int_equal(hero.facing, THUD_TOP);
    hold(L, 1);
    hold(L | D, 1);
    hold(0, 9);
    assert_int_equal(hero.facing, THUD_LEFT);
}

static void k07_is_eased_into_a_doorway_a_pixel_at_a_time(void **state)
{
    (void)state;
    EVERY_WAY
    {
        start(".#|..|.#", way, 0, 11);
        settings.nudge = 3;
        for (int y = 10; y >= 8; y--) {
            hold(R, 1);
            assert_int_equal(Y, y);
        }
        hold(R, 4);
        assert_int_equal(X, 4);

        start(".#|..|.#", way, 0, 4);
        settings.nudge = 3;
        assert_int_equal(hold(R, 9), facing_sides(THUD_RIGHT));
        assert_int_equal(Y, 4);
        settings.nudge = 4;
        hold(R, 9);
        assert_int_equal(Y, 8);

        start(".#|..|.#", way, 0, 9);
        settings.nudge = 0;
        hold(R, 9);
        assert_int_equal(Y, 9);
        settings.nudge = 3;
        hold(R | D, 3);
        assert_int_equal(Y, 11);
    }
}

static void knockback_ignores_the_buttons_and_stops_at_a_wall(void **state)
{
    (void)state;
    start("....#", 0, 0, 0);
    thud_topdown_knock(&hero, THUD_FIX(5), 0, 6);
    assert_int_equal(hold(L, 4), 0);
    assert_int_equal(X, 20);
    assert_int_equal(hold(L, 2), THUD_RIGHT);
    assert_int_equal(X, 24);
    assert_int_equal(hero.stunned, 0);
    hold(L, 2);
    assert_int_equal(X, 22);
}

static void pushes_a_block_every_way_and_is_not_nudged_by_it(void **state)
{
    ThudSolids solids;
    ThudActor actor, block_actor;
    ThudBody block;

    (void)state;
    EVERY_WAY
    {
        start(".....#|.....#|.....#", way, 0, 9);
        facing_body(&block, 12, 8, 8, 8);
        thud_solids_init(&solids, &text.map);
        thud_actor_add(&actor, &solids, &body, THUD_ROLE_PUSHER);
        thud_actor_add(&block_actor, &solids, &block, THUD_ROLE_BLOCK);
        thud_topdown_init_actor(&hero, &settings, &actor);
        assert_int_equal(hold(R, 24), 0);
        assert_int_equal(hold(R, 9), facing_sides(THUD_RIGHT));
        assert_int_equal(facing_x(&block.box), 32);
        assert_int_equal(X, 24);
        assert_int_equal(Y, 9);
    }
}

static void is_eased_between_actors_as_between_cells(void **state)
{
    ThudSolids solids;
    ThudActor actors[3];
    ThudBody posts[2];

    (void)state;
    for (int i = 0; i < 4 * 15; i++) {
        const int off = (i >> 2) - 7;
        start("....|....|....|....|...#|....", i & 3, 0, 21 + off);
        facing_body(&posts[0], 8, 2, 5, 19);
        facing_body(&posts[1], 8, 29, 5, 19);
        thud_solids_init(&solids, &text.map);
        thud_actor_add(&actors[0], &solids, &posts[0], THUD_ROLE_WALL);
        thud_actor_add(&actors[1], &solids, &posts[1], THUD_ROLE_BLOCK);
        thud_actor_add(&actors[2], &solids, &body, THUD_ROLE_RIDER);
        thud_topdown_init_actor(&hero, &settings, &actors[2]);
        hold(R, 10);
        assert_int_equal(Y, abs(off) <= 5 ? 21 : 21 + off);
        assert_int_equal(X, abs(off) <= 5 ? 10 - abs(off) : 0);
    }

    /* One post is an actor, and the other a cell. */
    for (int i = 0; i < 8; i++) {
        start("...|...|.#.", i & 3, 0, 6);
        facing_body(&posts[0], 8, -10, 8, i & 4 ? 19 : 18);
        thud_solids_init(&solids, &text.map);
        thud_actor_add(&actors[0], &solids, &posts[0], THUD_ROLE_WALL);
        thud_actor_add(&actors[2], &solids, &body, THUD_ROLE_RIDER);
        thud_topdown_init_actor(&hero, &settings, &actors[2]);
        hold(R, 10);
        assert_int_equal(Y, i & 4 ? 6 : 8);
    }
}

/* Diagonal walls. Both rooms look the same from all four sides. */

#define CHAMFERS                                                                                   \
    "##B....A##|#B......A#|B........A|..........|..........|..........|..........|"                \
    "\\......../|#\\....../#|##\\..../##"
#define PILLAR                                                                                     \
    "..........|..........|.../##\\...|../####\\..|..######..|..######..|..A####B..|"              \
    "...A##B...|..........|.........."

/* Walks a square hero in from one of the eight corners and ways, and returns how far it slid. */
static int slide_from(const char *room, int view, int size, int along, int frames)
{
    const int turned = view & 1, back = view & 2, mirrored = view & 4;
    const int from = room[0] == '#' ? 36 : -size;
    const int ahead = back ? 80 - size - from : from, aside = mirrored ? 80 - size - along : along;

    start(room, 0, 0, 0);
    if (room[0] == '#') text_map_open(&text, room); /* with solid edges */
    thud_body_init(&body, (ThudS16)(turned ? aside : ahead), (ThudS16)(turned ? ahead : aside),
                   (ThudU8)size, (ThudU8)size);
    settings.speed = THUD_FIX(1.25);
    settings.nudge = 0;
    for (int frame = 0; frame < frames; frame++) {
        hold(turned ? (back ? U : D) : (back ? L : R), 1);
        assert_false(thud_embedded(&body, &text.map));
    }
    return ((turned ? X : Y) - aside) * (mirrored ? -1 : 1);
}

static void a_diagonal_wall_slides_alike_from_every_side(void **state)
{
    (void)state;
    for (int size = 4; size <= 15; size++) {
        for (int view = 1; view < 8; view++) {
            for (int frames = 0, slid = 0; slid < 19 - size / 2; frames++) {
                slid = slide_from(CHAMFERS, 0, size, 2, frames);
                assert_int_equal(slide_from(CHAMFERS, view, size, 2, frames), slid);
            }
            assert_in_range(slide_from(CHAMFERS, view, size, 2, 60), 21 - size / 2, 23 - size / 2);

            /* Round the pillar from anywhere on its face, until it is just clear. */
            for (int along = 17 - size; along + size / 2 < 32; along++) {
                assert_int_equal(slide_from(PILLAR, 0, size, along, 100), 16 - size - along);
                assert_int_equal(slide_from(PILLAR, view, size, along, 100), 16 - size - along);
            }
        }
    }
}

static void a_diagonal_wall_does_not_drag_one_who_walks_away(void **state)
{
    (void)state;
    for (int i = 0; i < 4; i++) {
        start(i & 2 ? "......|#db...|###db." : "......|##\\...|###\\..", i & 1, 0, 0);
        hold(R, 40);
        assert_int_equal(X, 40);
        assert_int_equal(Y, 0);
    }
}

static void it_comes_to_rest_head_on_and_in_a_notch(void **state)
{
    static const char *const rooms[] = {"....../|...../#|..../##|.../###|../####|./#####|/######",
                                        ".......|.......|.....ac|...ac##|.ac####|#######",
                                        ".......|.......|#\\../##|##\\/###|#######",
                                        ".......|.......|.......|##dc###|#######"};

    (void)state;
    for (int i = 0; i < 8 * 12; i++) {
        const int room = i >> 1 & 3;
        start(rooms[room], i & 1, 14 + (i >> 3), 0);
        settings.speed = (ThudFix)(200 + 5 * i);
        const int buttons = room < 2 ? R | D : D;
        hold(buttons, 90);
        const int x = X, y = Y;
        assert_in_range(y, 4, 26);
        for (int frame = 0; frame < 20; frame++) {
            hold(buttons, 1);
            assert_in_range(X, x - (room == 1), x + (room == 1));
            assert_int_equal(Y, y);
        }
    }
}

static void a_gentle_wall_slides_at_walking_pace(void **state)
{
    (void)state;
    for (int way = 0; way < 2; way++) {
        start("........|......ac|....ac##|..ac####|########", way, 54, 0);
        hold(D, 4);
        const int x = X, y = Y;
        assert_int_equal(hold(D, 30), 0);
        assert_int_equal(X, x - 30);
        assert_int_equal(Y, y + 15);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k06_a_diagonal_is_no_faster),
        cmocka_unit_test(k06_both_axes_step_on_the_same_frames),
        cmocka_unit_test(k06_a_new_speed_applies_on_the_same_frame),
        cmocka_unit_test(k06_steps_together_again_after_a_wall),
        cmocka_unit_test(wiggling_does_not_stall_a_slow_hero),
        cmocka_unit_test(mirrored_buttons_give_a_mirrored_path),
        cmocka_unit_test(speeds_up_and_coasts_to_a_stop),
        cmocka_unit_test(faces_the_way_that_was_held_first),
        cmocka_unit_test(k07_is_eased_into_a_doorway_a_pixel_at_a_time),
        cmocka_unit_test(knockback_ignores_the_buttons_and_stops_at_a_wall),
        cmocka_unit_test(pushes_a_block_every_way_and_is_not_nudged_by_it),
        cmocka_unit_test(is_eased_between_actors_as_between_cells),
        cmocka_unit_test(a_diagonal_wall_slides_alike_from_every_side),
        cmocka_unit_test(a_diagonal_wall_does_not_drag_one_who_walks_away),
        cmocka_unit_test(it_comes_to_rest_head_on_and_in_a_notch),
        cmocka_unit_test(a_gentle_wall_slides_at_walking_pace),
    };
    return cmocka_run_group_tests_name("topdown", tests, NULL, NULL);
}
