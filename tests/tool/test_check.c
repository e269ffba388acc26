/* `thud check` and the settings file, as a user meets them. tests/check has the search itself. */
#include <string.h>

#include "tool/harness.h"

static void check(const char *line, int status)
{
    thud(text_of("check --time 1 --memory 16 %s", line));
    if (result.status != status)
        fail_msg("status %d: %s%s", result.status, result.out, result.messages);
}

static void put_level(const char *path, const char *objects, const char *rows)
{
    put(path, replaced(text_of("thud-level 1|cell 8x8|%s|rows|%s|", objects, rows), "|", "\n"));
}

#define ENDS "object hero 0 8 size=16x16|object flag 56 8 size=8x16"

static void each_target_has_a_line_and_a_miss_is_status_3(void **state)
{
    (void)state;
    put_level("a.txt", ENDS "|object bat 8 8", "$#######|#...D..$|#...D...|########");
    check("a.txt", 3);
    assert_string_equal(result.out,
                        "a.txt: a platformer hero of 12x14 px, from 8,10\n"
                        "Enemies and crates are left out. These objects play no part: bat\n"
                        "impossible  flag at 56,8\n"
                        "impossible  coin at 0,0\n"
                        "impossible  coin at 56,8\n"
                        "3 targets: 3 impossible\n");
    check("a.txt --open door --goal bat,flag", 3);
    assert_holds(result.out,
                 "reached     bat at 8,8, after 2 frames (0.0 s)\nreached     flag at 56,8");
    assert_holds(result.out, "4 targets: 3 reached, 1 impossible\n");

    put_level("a.txt", ENDS, "########|....D..$|....D...|########");
    check("a.txt --open door", 0);
    const char *first = text_of("%s", result.out);
    check("a.txt --open door", 0);
    assert_string_equal(result.out, first);
    assert_string_equal(result.messages, "");
}

static void a_miss_that_is_not_proved_says_how_close_it_came(void **state)
{
    (void)state;
    put_level("a.txt", ENDS, "########|........|........|########");
    put("still.settings", "thud-settings 1\nset run_accel 0\nset air_accel 0\n");
    check("a.txt --settings still.settings --replay never.replay", 3);
    assert_holds(result.out, "not-found   flag at 56,8: the hero came within 43 px, at 2,10\n");
    assert_says("never.replay: warning: not written");
    assert_false(exists("never.replay"));
}

static void the_replay_has_all_that_the_route_needs(void **state)
{
    (void)state;
    put_level("a.txt", ENDS, "########|....D...|....D...|########");
    put("grid.settings", "thud-settings 1\ncontroller grid\nbox 8 8\nset square 8\n");
    check("a.txt --open door --settings grid.settings --replay a.replay", 0);
    assert_holds(get("a.replay", NULL),
                 "thud-replay 2\ncontroller grid\nbox 8 8\nset square 8\nopen 25\nstart 4 16\n\n");
    assert_holds(get("a.replay", NULL), " R\nreaches 49 16\n");

    put_level("a.txt", ENDS, "########|........|........|########");
    check("a.txt --hold 9 --replay a.replay", 0);
    assert_holds(get("a.replay", NULL),
                 "thud-replay 1\ncontroller platformer\nbox 12 14\nstart 2 10\n");
    assert_holds(result.out, "after 36 frames");
    assert_refuses("check a.txt --memory 16 --replay a.txt", "a.txt");
}

static void lifts_come_from_paths_properties_and_flags(void **state)
{
    (void)state;
    put_map(
        8, 3, 8,
        "<objectgroup name='collision'><object type='solid' x='0' y='16' width='64' height='8'/>"
        "</objectgroup><objectgroup><object type='hero' x='8' y='16'/>"
        "<object type='goal' x='8' y='16'/>"
        "<object type='MovingPlatform' x='400' y='2'><polygon points='0,0 9,0 9,5'/></object>"
        "<object id='7' x='0' y='0'><polyline points='0,0 0,30'/></object>"
        "<object type='raft' x='500' y='4' width='20' height='6'><properties>"
        "<property name='route' type='object' value='7'/>"
        "<property name='speed' type='float' value='0.5'/></properties></object></objectgroup>");
    check("a.tmx", 0);
    assert_holds(
        result.out,
        "play no part: raft\nlift        at 400,2: solid, 24x8 px, 1 px a frame, waits 30");
    check("a.tmx --lift raft,one-way,wait=3,speed=2 --lift moving-platform,9x2 --replay a.replay",
          0);
    assert_holds(get("a.replay", NULL),
                 "lift 0 9 2 solid 256 30 loop\npoint 400 2\npoint 409 2\npoint 409 7\n"
                 "lift 0 20 6 one-way 128 3 back-and-forth\npoint 500 4\npoint 500 34\n");
    assert_refuses("check a.tmx --lift raft,fast", "not \"fast\"");
    assert_refuses("check a.tmx --lift raft,speed=65", "speed must be from 0 to 64");
}

static void put_room(const char *name, const char *objects)
{
    put_map(4, 3, 8,
            text_of("<objectgroup name='collision'><object type='solid' x='0' y='16' width='32' "
                    "height='8'/></objectgroup><objectgroup>%s</objectgroup>",
                    objects));
    put(name, get("a.tmx", NULL));
}

static void a_world_is_followed_through_edges_and_doors(void **state)
{
    (void)state;
    put_room("hall.tmx", "<object type='hero' x='8' y='16'/>");
    put_room("yard.tmx", "<object type='door' x='24' y='0' width='8' height='8'><properties>"
                         "<property name='to' value='tower#foot'/></properties></object>"
                         "<object type='pipe' x='16' y='0' width='8' height='8'><properties>"
                         "<property name='to' value='cell#foot'/></properties></object>");
    put_room("tower.tmx",
             "<object name='foot' type='mat' x='8' y='16'/><object type='exit' x='30' y='8'/>");
    put_room("cell.tmx", "<object name='foot' type='mat' x='8' y='16'/>");
    put_room("attic.tmx", "");
    put("a.world", "{\"maps\":[{\"fileName\":\"hall.tmx\",\"x\":0,\"y\":0},"
                   "{\"fileName\":\"yard.tmx\",\"x\":32,\"y\":0}]}");
    check("a.world tower.tmx cell.tmx attic.tmx --replay a.replay --png a.png", 0);
    assert_holds(result.out, "reached     exit at 30,8 in tower");
    assert_holds(result.out, "trap        from 0,2 to 31,15 in cell");
    assert_holds(result.out, "room        cell cannot be left by any way that was found\n"
                             "room        attic cannot be entered\n1 target: 1 reached; 1 trap\n");
    assert_holds(get("a.replay", NULL), "room 0\nstart 2 2\n");
    assert_holds(get("a.replay", NULL), "\nroom 2\nplace 2 2\n");
    assert_true(exists("a.png"));
}

static void the_picture_tints_what_is_reachable(void **state)
{
    (void)state;
    put_level("a.txt", ENDS, "########|....#...|....#...|########");
    check("a.txt --scale 1 --png a.png", 3);
    uint32_t reachable = png_pixel("a.png", 28, 20), beyond = png_pixel("a.png", 44, 20);
    assert_true((reachable >> 8 & 0xFF) > (beyond >> 8 & 0xFF) + 40);
    assert_int_equal(png_pixel("a.png", 54, 16), 0xFF3860);
}

static void bad_requests_are_refused(void **state)
{
    (void)state;
    put_level("a.txt", "object hero 8 24", "########|........|........|########");
    check("a.txt", 0);
    assert_says("there is nothing to reach");
    assert_refuses("check a.txt --goal chest", "no object has the class \"chest\"");
    assert_refuses("check a.txt --open dor", "dor");
    assert_refuses("check a.txt --replay -", "need files");
    assert_refuses("check a.txt --hold 0", "--hold");
    put("big.settings", "thud-settings 1\nbox 20 20\n");
    assert_refuses("check a.txt --settings big.settings",
                   "no free place has room for a hero of 20x20");
}

static void a_limit_stops_it_with_not_found(void **state)
{
    (void)state;
    put_level("a.txt", "object hero 8 24|object flag 1590 8",
              text_of("%s|%s|%s", repeated(".", 200), repeated(".", 200), repeated(".", 200)));
    check("a.txt --memory 1", 3);
    assert_holds(result.out, "not-found   flag");
    assert_holds(result.out, "stopped at its limit of 1 MB; --memory raises it");
}

static void settings_become_c(void **state)
{
    (void)state;
    put("feel.txt", "thud-settings 1\ncontroller grid\nbox 20 9\nset speed 300\n");
    thud("convert feel.txt --name feel");
    const char *clean = text_of("%s", result.out);
    assert_holds(clean, "#define FEEL_IS_GRID 1\n#define FEEL_BOX_W 20\n#define FEEL_BOX_H 9\n");
    assert_holds(clean, "300, /* speed */");
    assert_holds(clean, "#define FEEL_SQUARE 32\n");
    put("feel.txt", "\xEF\xBB\xBF; mine\r\n\r\nthud-settings 1\r\ncontroller\tgrid \r\nbox 20 "
                    "9\r\nset speed 300");
    thud("convert feel.txt --name feel");
    assert_string_equal(result.out, clean);
    thud("convert feel.txt -o gait.c");
    assert_holds(get("gait.c", NULL),
                 "const ThudStepperSettings THUD_ROM gait_settings = GAIT_SETTINGS;");
    assert_holds(get("gait.h", NULL), "extern const ThudStepperSettings");
    assert_refuses("convert feel.txt -o feel.bin", "a settings file becomes C");
    put("own.h", "int mine;\n");
    assert_refuses("convert feel.txt -o own.h", "thud did not make this header");
}

static void bad_settings_name_their_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "must start with \"thud-settings 1\""},
        {"thud-settings 2", "a.settings:1: this is version 2"},
        {"thud-settings 1\nset speed 1", "a.settings:2: the platformer controller has no setting"},
        {"thud-settings 1\n\nset gravity 1.5",
         "a.settings:3: \"1.5\" is not a whole number from 0 to 8192"},
        {"thud-settings 1\nset corner 1\nset corner 2", "a.settings:3: \"corner\" is set twice"},
        {"thud-settings 1\nset corner 1\ncontroller grid", "must come before \"set\""},
        {"thud-settings 1\ncontroller grid\ncontroller grid", "given twice"},
        {"thud-settings 1\nbox 1", "\"box\" takes 2 values"},
        {"thud-settings 1\nstart 1 1", "a.settings:2: unknown word"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        put("a.settings", cases[i][0]);
        assert_refuses("convert a.settings", cases[i][1]);
    }
}

int run_check_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_target_has_a_line_and_a_miss_is_status_3),
        cmocka_unit_test(a_miss_that_is_not_proved_says_how_close_it_came),
        cmocka_unit_test(the_replay_has_all_that_the_route_needs),
        cmocka_unit_test(lifts_come_from_paths_properties_and_flags),
        cmocka_unit_test(a_world_is_followed_through_edges_and_doors),
        cmocka_unit_test(the_picture_tints_what_is_reachable),
        cmocka_unit_test(bad_requests_are_refused),
        cmocka_unit_test(a_limit_stops_it_with_not_found),
        cmocka_unit_test(settings_become_c),
        cmocka_unit_test(bad_settings_name_their_line),
    };
    return cmocka_run_group_tests_name("check", tests, NULL, NULL);
}
