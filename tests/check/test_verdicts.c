/* No verdict is ever wrong, in levels made at random. SEED and CASES choose more of them, and
 * FRAMES is each search's limit. */
#include <stdio.h>
#include <stdlib.h>

#include "course.h"
#include "search/bound.h"

enum { PLAYS = 12, PLAY_FRAMES = 400, BOUND_BYTES = 16 << 20 };

static Course course;
static Player player;
static int seed;

static int number_from(const char *variable, int fallback)
{
    const char *text = getenv(variable);
    return text && *text ? (int)strtol(text, NULL, 10) : fallback;
}

static void ignore_place(void *context, int room, int x, int y)
{
    (void)context, (void)room, (void)x, (void)y;
}

static const Bound *measure_bound(void)
{
    static uint64_t memory[BOUND_BYTES / sizeof(uint64_t)];
    static Walker walker;
    static Flight flight;
    static Arena arena;
    arena = (Arena){(uint8_t *)memory, sizeof memory, false};
    walker = (Walker){0};
    flight_measure(&flight, &course.problem);
    assert_true(walker_init(&walker, &course.problem, &flight, &arena));
    Bound *bound = bound_begin(&walker, &flight, &arena, ignore_place, NULL);
    assert_false(arena.is_full);
    while (bound && bound_advance(bound)) continue;
    return bound;
}

static void assert_within(const Bound *bound, int room, const ThudBox *box)
{
    for (int corner = 0; bound && corner < 4; corner++) {
        Target pixel = {.room = room,
                        .area = {(ThudS16)(box->x + (corner & 1 ? box->w - 1 : 0)),
                                 (ThudS16)(box->y + (corner & 2 ? box->h - 1 : 0)), 1, 1}};
        if (bound_touches(bound, &pixel) && bound_enters(bound, room)) continue;
        course_print(&course);
        fail_msg("SEED=%d: the hero got to %d,%d in room %d, which was ruled out", seed, box->x,
                 box->y, room);
    }
}

static void take_any_door(void)
{
    const Target *door = course.targets;
    if (door->type == TARGET_DOOR && player_touches(&player, door) && !random_between(0, 9))
        player_place(&player, door->to_room, door->to_x - player.rules.box_w / 2,
                     door->to_y - player.rules.box_h);
}

/* Every button, opposite directions too. After a death it goes on from a little before. */
static void play_at_random(void (*look)(const void *context), const void *context)
{
    static Player saved;
    for (int play = 0; play < PLAYS; play++) {
        ThudButtons buttons = 0;
        int patience = random_between(1, 20);
        player_start(&player, &course);
        saved = player;
        for (int frame = 0; frame < PLAY_FRAMES; frame++) {
            if (!random_between(0, patience)) buttons = (ThudButtons)random_between(0, 0x7F);
            if (!random_between(0, patience)) buttons ^= THUD_BUTTON_JUMP;
            if (!player_step(&player, buttons)) {
                player = saved;
                continue;
            }
            look(context);
            take_any_door();
            if (!random_between(0, 40)) saved = player;
        }
    }
}

static void look_within_bound(const void *bound)
{
    assert_within(bound, player.rooms.current, &player.hero.body.box);
}

static void for_each_course(int usual_count, void (*check)(void))
{
    int first = number_from("SEED", 1);
    for (seed = first; seed < first + number_from("CASES", usual_count); seed++) {
        random_seed((uint32_t)seed);
        course_at_random(&course);
        check();
    }
}

static void check_random_play(void)
{
    play_at_random(look_within_bound, measure_bound());
}

static void random_play_stays_within_the_bound(void **state)
{
    (void)state;
    for_each_course(400, check_random_play);
}

static int touched, touched_and_missed, impossible;

static void look_at_targets(const void *context)
{
    bool *is_touched = (bool *)context;
    for (int i = 0; i < course.problem.target_count; i++)
        is_touched[i] |= player_touches(&player, &course.targets[i]);
}

static void check_search(void)
{
    enum { TARGETS = 24 };
    bool is_touched[TARGETS + 1] = {0};
    for (int i = 0; i < TARGETS; i++) {
        int room = i % course.problem.room_count;
        const ThudMap *map = &course.rooms[room].map;
        int x = random_between(0, map->width - 4), y = random_between(0, map->height - 4);
        course_add_target(&course, TARGET_GOAL, room, x, y, 4, 4);
    }
    if (seed % 4 == 0) course.problem.hold = random_between(2, 6);
    course.problem.most_frames = (uint64_t)number_from("FRAMES", 1500000);
    Search *search = course_search(&course);
    assert_routes_play(&course, search);

    /* The search finds the hero's limits far better than chance does. */
    const Bound *bound = measure_bound();
    for (StateId id = 1; id < search_state_count(search); id++) {
        State state = search_state(search, id);
        if (state.frames) assert_within(bound, state.room, &state.box);
    }

    play_at_random(look_at_targets, is_touched);
    bool is_thorough = course.problem.hold == 1 && search_run(search, 1) == SEARCH_FINISHED;
    for (int i = 0; i < course.problem.target_count; i++) {
        Verdict verdict = course.targets[i].verdict;
        assert_false(is_touched[i] && verdict == VERDICT_IMPOSSIBLE);
        impossible += verdict == VERDICT_IMPOSSIBLE;
        touched += is_thorough && is_touched[i];
        if (is_thorough && is_touched[i] && verdict == VERDICT_NOT_FOUND) {
            if (!touched_and_missed++) course_print(&course);
            print_message("SEED=%d: random play reached %d,%d, and the search did not\n", seed,
                          course.targets[i].area.x, course.targets[i].area.y);
        }
    }
}

static void every_verdict_holds(void **state)
{
    (void)state;
    for_each_course(40, check_search);
    print_message("%d impossible; the search missed %d of the %d that random play reached\n",
                  impossible, touched_and_missed, touched);
    assert_true(touched_and_missed * 100 <= touched);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_play_stays_within_the_bound),
                                       cmocka_unit_test(every_verdict_holds)};
    cmocka_set_test_filter(getenv("ONLY"));
    return cmocka_run_group_tests_name("verdicts", tests, NULL, NULL);
}
