/* What each controller and move can reach, and what the search says of traps and at its limits. */
#include <stdlib.h>
#include <string.h>

#include "course.h"

enum { CELL = 8, QUICK = 10000000 };

static Course course;

/* The hero stands in the cells that end at S, and the goal is the cell at X. */
static void spell(ThudU8 controller, const char *picture)
{
    char rows[2048];
    int cols = (int)strcspn(picture, "|") + 1;
    int start = (int)strcspn(picture, "S"), goal = (int)strcspn(picture, "X");
    memcpy(rows, picture, strlen(picture) + 1);
    rows[start] = rows[goal] = '.';
    course_spell(&course, controller, rows, start % cols * CELL,
                 (start / cols + 1) * CELL - HERO_USUAL_H);
    course.problem.most_frames = QUICK;
    course_add_target(&course, TARGET_GOAL, 0, goal % cols * CELL, goal / cols * CELL, CELL, CELL);
}

static Verdict verdict(void)
{
    assert_routes_play(&course, course_search(&course));
    return course.targets[0].verdict;
}

#define SET(member, value) hero_rules_set(&course.problem.rules, HERO_SET(member), value)
#define assert_verdict(name) assert_int_equal(verdict(), VERDICT_##name)

/* The goal is too far along the ledge to be touched from below. */
#define LEDGE_TOP "..........|..........|..........|.........X|"
#define LEDGE_ROW ".....#####|"
#define LEDGE_40 LEDGE_TOP LEDGE_ROW LEDGE_ROW LEDGE_ROW LEDGE_ROW "S....#####|"
#define LEDGE_48 LEDGE_TOP LEDGE_ROW LEDGE_ROW LEDGE_ROW LEDGE_ROW LEDGE_ROW "S....#####|"

static void a_jump_reaches_its_height_and_no_more(void **state)
{
    (void)state;
    spell(HERO_PLATFORMER, LEDGE_40 "##########");
    assert_verdict(REACHED);
    SET(platformer.jump_speed, THUD_JUMP_SPEED(39, 20));
    SET(platformer.gravity, THUD_JUMP_GRAVITY(39, 20));
    assert_verdict(IMPOSSIBLE);
    spell(HERO_PLATFORMER, LEDGE_48 "##########");
    assert_verdict(IMPOSSIBLE);
}

static void moves_that_go_higher(void **state)
{
    (void)state;
    spell(HERO_PLATFORMER, LEDGE_48 "##########");
    SET(platformer.air_jumps, 1);
    assert_verdict(REACHED);
    SET(platformer.air_jumps, 0);
    SET(platformer.wall_jumps, 1);
    assert_verdict(REACHED);
    SET(platformer.wall_jumps, 0);
    SET(on.dash, 1);
    assert_verdict(IMPOSSIBLE);
    SET(dash.eight_ways, 1);
    assert_verdict(REACHED);

    spell(HERO_PLATFORMER, LEDGE_48 "###%%#####");
    SET(own.spring, THUD_FIX(5));
    assert_verdict(IMPOSSIBLE);
    SET(on.surfaces, 1);
    assert_verdict(REACHED);

    spell(HERO_PLATFORMER, LEDGE_TOP LEDGE_ROW "~~~~~#####|~~~~~#####|~~~~~#####|" LEDGE_ROW
                                               "S....#####|##########");
    assert_verdict(IMPOSSIBLE);
    SET(on.swim, 1);
    assert_verdict(REACHED);
}

#define SKY "............................|"
#define CHASM                                                                                      \
    SKY SKY SKY SKY SKY SKY                                                                        \
        "S..........................X|########..............######|########^^^^^^^^^^^^^^######"

static void moves_that_go_further(void **state)
{
    (void)state;
    spell(HERO_PLATFORMER, CHASM);
    assert_verdict(IMPOSSIBLE);
    SET(on.run, 1);
    assert_verdict(REACHED);
    SET(on.run, 0);
    SET(on.dash, 1);
    assert_verdict(REACHED);
    SET(on.dash, 0);
    SET(on.floating, 1);
    assert_verdict(REACHED);
    SET(on.floating, 0);
    SET(push_x, THUD_FIX(1));
    assert_verdict(REACHED);
}

static void tunnels_ladders_planks_and_edges(void **state)
{
    (void)state;
    spell(HERO_PLATFORMER, "...####..|S.......X|#########");
    assert_verdict(IMPOSSIBLE);
    SET(on.crouch, 1);
    assert_verdict(REACHED);

    spell(HERO_PLATFORMER, "......|.....X|.H.###|.H....|.H....|.H....|.H....|.H....|.H....|.H....|."
                           "H....|SH....|######");
    assert_verdict(REACHED);
    SET(platformer.climb_speed, 0);
    assert_verdict(IMPOSSIBLE);

    spell(HERO_PLATFORMER, "......|S.....|###===|......|X.....|######");
    assert_verdict(REACHED);

    spell(HERO_PLATFORMER, "...#....|S..#.X..|########");
    assert_verdict(IMPOSSIBLE);
    course.maps[0].level.wrapping_edges = SIDEWAYS;
    thud_map_open(&course.rooms[0].map, &course.maps[0].level);
    assert_verdict(REACHED);
}

static void lifts_are_waited_for_and_ridden(void **state)
{
    (void)state;
    LiftPlan lift = {
        .speed = THUD_FIX(1) / 4, .wait = 200, .w = 16, .h = 4, .role = THUD_ROLE_LIFT};
    spell(HERO_PLATFORMER, CHASM);
    SET(platformer.jump_speed, 0);
    course_add_lift(&course, 0, lift, (ThudWaypoint){160, 56, 0}, (ThudWaypoint){64, 56, 0});
    assert_verdict(REACHED);
    assert_in_range(search_state(course_search(&course), course.targets[0].state).time, 700, 2000);
}

static void heroes_seen_from_above(void **state)
{
    (void)state;
    static const ThudU8 controllers[] = {HERO_TOPDOWN, HERO_GRID};
    for (size_t i = 0; i < sizeof controllers; i++) {
        spell(controllers[i], "..##..|S.##.X|..##..|..##..|......|......");
        assert_verdict(REACHED);
        spell(controllers[i], "..##..|S.##.X|..##..|..##..|..##..|......");
        assert_verdict(IMPOSSIBLE);
        spell(controllers[i], "..##..|S.##.X|..##..|..##..|..^^..|..^^..");
        assert_verdict(IMPOSSIBLE);
    }
}

static int count_trapped(const Search *search, Span across)
{
    int count = 0;
    for (StateId id = 0; id < search_state_count(search); id++) {
        if (!search_is_trap(search, id)) continue;
        assert_in_range(search_state(search, id).box.x, across.first, across.last);
        count++;
    }
    return count;
}

#define PIT_TOP "............|............|............|S..........X|"
#define PIT_ROW "####....####|"

static void a_pit_is_a_trap_if_it_is_too_deep(void **state)
{
    (void)state;
    spell(HERO_PLATFORMER, PIT_TOP PIT_ROW PIT_ROW PIT_ROW PIT_ROW PIT_ROW "############");
    assert_int_equal(count_trapped(course_search(&course), (Span){0, 96}), 0);
    spell(HERO_PLATFORMER, PIT_TOP PIT_ROW PIT_ROW PIT_ROW PIT_ROW PIT_ROW PIT_ROW "############");
    assert_true(count_trapped(course_search(&course), (Span){32, 52}) > 0);
}

static void a_hold_makes_every_input_last(void **state)
{
    (void)state;
    enum { HOLD = 7 };
    ThudButtons buttons[1000];
    spell(HERO_PLATFORMER, LEDGE_40 "##########");
    course.problem.hold = HOLD;
    const Search *search = course_search(&course);
    int frames = search_state(search, course.targets[0].state).time;
    assert_int_equal(course.targets[0].verdict, VERDICT_REACHED);
    assert_in_range(frames, HOLD, sizeof buttons);
    assert_int_equal(frames % HOLD, 0);
    search_route(search, course.targets[0].state, buttons);
    for (int frame = 0; frame < frames; frame++)
        assert_int_equal(buttons[frame], buttons[frame - frame % HOLD]);

    /* Only a jump that is let go at once stays under these spikes and clears those. */
    spell(HERO_PLATFORMER,
          "^^^^^^^^^^^^|............|............|............|S..........X|#####^^^####");
    assert_verdict(REACHED);
    course.problem.hold = 12;
    assert_verdict(NOT_FOUND);
}

/* At any limit the verdicts that it has are right, and slices of any size give the same states. */
static void limits_and_slices_change_no_verdict(void **state)
{
    (void)state;
    enum { BYTES = 8 << 20 };
    void *memory = malloc(BYTES);
    int stops[SEARCH_OUT_OF_MEMORY + 1] = {0};
    spell(HERO_PLATFORMER, LEDGE_40 "##########");
    for (size_t size = 1000; size <= BYTES; size += size / 4) {
        course.problem.most_frames = size % 3 ? QUICK : size / 200;
        memset(memory, 0xA5, size);
        Search *search = search_begin(&course.problem, memory, size);
        if (!search) continue;
        stops[search_run(search, UINT32_MAX)]++;
        assert_int_not_equal(course.targets[0].verdict, VERDICT_IMPOSSIBLE);
        assert_int_equal(count_trapped(search, (Span){0, 80}), 0);
        assert_routes_play(&course, search);
    }
    assert_true(stops[SEARCH_FINISHED] && stops[SEARCH_OUT_OF_TIME] && stops[SEARCH_OUT_OF_MEMORY]);

    course.problem.most_frames = QUICK;
    const Search *whole = course_search(&course);
    Search *sliced = search_begin(&course.problem, memory, BYTES);
    while (search_run(sliced, 7) == SEARCH_RUNNING) continue;
    assert_int_equal(search_state_count(sliced), search_state_count(whole));
    assert_int_equal(search_frames_played(sliced), search_frames_played(whole));
    free(memory);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_jump_reaches_its_height_and_no_more),
                                       cmocka_unit_test(moves_that_go_higher),
                                       cmocka_unit_test(moves_that_go_further),
                                       cmocka_unit_test(tunnels_ladders_planks_and_edges),
                                       cmocka_unit_test(lifts_are_waited_for_and_ridden),
                                       cmocka_unit_test(heroes_seen_from_above),
                                       cmocka_unit_test(a_pit_is_a_trap_if_it_is_too_deep),
                                       cmocka_unit_test(a_hold_makes_every_input_last),
                                       cmocka_unit_test(limits_and_slices_change_no_verdict)};
    return cmocka_run_group_tests_name("abilities", tests, NULL, NULL);
}
