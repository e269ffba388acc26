/* The C that `thud convert` makes of a settings file plays as the sandbox does with that file. */
#include "check/settings.h"
#include "course.h"
#include "every.h"
#include "rover.h"

enum { FRAMES = 20000, START = 10 };

static const char level[] = "#..............#|#..............#|#....H.........#|#..==T=..%%%...#|"
                            "#....H.........I|#....H....##.#.I|#..............I|#~~~#..........#|"
                            "#~~~#..........#|####III<<>>%%###|";
static Course course;
static Player player;
static ThudBody body;

static void read_settings(void *path)
{
    HeroRules rules = settings_read(&(Inputs){0}, path).rules;
    course_spell(&course, rules.controller, level, START, START);
    rules.start_x = rules.start_y = START;
    course.problem.rules = rules;
}

static void start(const char *path, ThudU8 w, ThudU8 h)
{
    assert_int_equal(run_guarded(read_settings, (void *)path, stderr), STATUS_OK);
    player_start(&player, &course);
    thud_body_init(&body, START, START, w, h);
    random_seed(1);
}

static ThudButtons play_sandbox(void)
{
    static ThudButtons buttons;
    if (!random_between(0, 7)) buttons = (ThudButtons)random_between(0, 0x7F);
    assert_true(player_step(&player, buttons));
    return buttons;
}

static void assert_in_step(void)
{
    assert_memory_equal(&body.box, &player.hero.body.box, sizeof body.box);
    assert_int_equal(body.vx, player.hero.body.vx);
    assert_int_equal(body.vy, player.hero.body.vy);
}

static void a_platformer_with_every_move(void **state)
{
    (void)state;
    static const ThudPlatformerSettings feel = EVERY_SETTINGS;
    ThudPlatformer hero;
    ThudMoves moves;
    start("tests/check/every.settings", EVERY_BOX_W, EVERY_BOX_H);
    assert_memory_equal(&feel, &player.rules.settings.platformer, sizeof feel);
    thud_platformer_init(&hero, &feel, &body, &player.map);
    EVERY_INIT_MOVES(&moves, &hero);
    for (int frame = 0; frame < FRAMES; frame++) {
        EVERY_UPDATE(&moves, &hero, play_sandbox());
        assert_in_step();
    }
}

static void a_topdown_hero(void **state)
{
    (void)state;
    static const ThudTopdownSettings feel = ROVER_SETTINGS;
    ThudTopdown hero;
    ThudTopdownMoves moves;
    start("tests/check/rover.settings", ROVER_BOX_W, ROVER_BOX_H);
    thud_topdown_init(&hero, &feel, &body, &player.map);
    ROVER_INIT_MOVES(&moves, &hero);
    for (int frame = 0; frame < FRAMES; frame++) {
        ROVER_UPDATE(&moves, &hero, play_sandbox());
        assert_in_step();
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_platformer_with_every_move),
                                       cmocka_unit_test(a_topdown_hero)};
    return cmocka_run_group_tests_name("generated", tests, NULL, NULL);
}
