/* `thud hitbox` on Aseprite's JSON. */
#include <string.h>

#include "tool/harness.h"

#define STANDING "body 4,2 8x14 hurt 5,3 6x12"
#define KNIGHT                                                                                     \
    "idle loops|  0 for 12 " STANDING "|  1 for 12 " STANDING "|slash once|  2 for 3 " STANDING    \
    "|  3 for 6 body 4,2 8x14 hurt 7,3 6x12 attack 13,6 11x3|  4 for 5 " STANDING                  \
    "|duck_down loops|  5 for 6 body 4,8 10x8 hurt 5,9 8x7|"

#define KEY(frame, x, w)                                                                           \
    "{\"frame\":" #frame ",\"bounds\":{\"x\":" #x ",\"y\":1,\"w\":" #w ",\"h\":2}}"
#define SLICE(name, keys) "{\"name\":\"" name "\",\"keys\":[" keys "]}"
#define BODY SLICE("body", KEY(0, 0, 1))

/* Writes a.json, with its frames as a list. */
static void put_export(int frames, int milliseconds, const char *tags, const char *slices)
{
    const char *frame = text_of("{\"sourceSize\":{\"w\":8,\"h\":8},\"duration\":%d}", milliseconds);
    put("a.json",
        text_of("{\"frames\":[%s%s],\n\"meta\":{\"frameTags\":[%s],\n\"slices\":[%s]}}",
                repeated(text_of("%s,", frame), (size_t)frames - 1), frame, tags, slices));
}

/* The first number of each pose, or with `lengths` the second. */
static const char *column(bool lengths)
{
    static char numbers[256];
    size_t used = 0;
    for (const char *at = result.out; (at = strstr(at, "\n  ")); at++) {
        const char *number = lengths ? strstr(at, "for ") + 4 : at + 3;
        used += (size_t)snprintf(numbers + used, sizeof numbers - used, "%.*s ",
                                 (int)strcspn(number, " "), number);
    }
    return numbers;
}

static void slices_and_tags_become_poses(void **state)
{
    (void)state;
    assert_prints("hitbox knight.json", KNIGHT);
    assert_string_equal(result.messages, "");
    put("b.json", text_of("\xEF\xBB\xBF%s", replaced(get("knight.json", NULL), "\n", "\r\n")));
    assert_prints("hitbox b.json", KNIGHT);

    thud("hitbox knight.json -o knight.c --depfile knight.d");
    assert_says("102 bytes for 6 frames");
    assert_holds(get("knight.h", NULL), "extern const ThudAnimation knight_duck_down;");
    assert_holds(get("knight.c", NULL),
                 "THUD_POSE_V1(3, 6,  4, 2, 8, 14,  7, 3, 6, 12,  13, 6, 11, 3)");
    assert_holds(get("knight.d", NULL), "knight.json");
}

static void every_direction_and_repeat(void **state)
{
    static const char *const orders[][3] = {
        {"reverse", "0", "3 2 1 "},          {"forward", "2", "1 2 3 1 2 3 "},
        {"pingpong", "0", "1 2 3 2 "},       {"pingpong", "1", "1 2 3 "},
        {"pingpong", "3", "1 2 3 2 1 2 3 "}, {"pingpong_reverse", "2", "3 2 1 2 3 "}};

    (void)state;
    for (size_t i = 0; i < sizeof orders / sizeof *orders; i++) {
        put_export(
            5, 100,
            text_of("{\"name\":\"t\",\"from\":1,\"to\":3,\"direction\":\"%s\",\"repeat\":\"%s\"}",
                    orders[i][0], orders[i][1]),
            BODY);
        thud("hitbox a.json");
        assert_string_equal(column(false), orders[i][2]);
        assert_holds(result.out, *orders[i][1] == '0' ? "t loops" : "t once");
    }
}

static void durations_do_not_drift(void **state)
{
    (void)state;
    put_export(4, 25, "", BODY);
    thud("hitbox a.json");
    assert_string_equal(column(true), "2 1 2 1 ");
    assert_says("it has no tags");
    thud("hitbox a.json --rate 10");
    assert_string_equal(column(true), "1 1 1 1 ");
    put_export(1, 5000, "", BODY);
    thud("hitbox a.json");
    assert_string_equal(column(true), "255 45 ");
}

static void slices_by_other_names(void **state)
{
    (void)state;
    put_export(2, 100, "",
               SLICE("my sword", KEY(1, -3, 2)) "," SLICE("hurt1", KEY(0, 1, 2)) "," SLICE(
                   "Hurt 2", KEY(1, 5, 2)));
    assert_prints(
        "hitbox a.json",
        "all loops|  0 for 6 body 0,0 8x8 hurt 1,1 2x2|  1 for 6 body 0,0 8x8 hurt 1,1 6x2|");
    assert_says("a.json:3: warning: the slice \"my sword\" is left out");
    assert_says("frame 1 has several hurt slices");
    assert_prints("hitbox a.json --slice attack=My_Sword --slice body=hurt2 --slice none=hurt1",
                  "all loops|  0 for 6 body 5,1 2x2 hurt 5,1 2x2|  1 for 6 body 5,1 2x2 hurt 5,1 "
                  "2x2 attack -3,1 2x2|");
    assert_refuses("hitbox a.json --slice attack=axe", "no slice named \"axe\"");
    assert_refuses("hitbox a.json --slice axe", "ROLE=NAME");
}

static void a_key_past_the_last_frame_is_left_out(void **state)
{
    (void)state;
    put_export(2, 100, "", SLICE("body", KEY(0, 1, 2) "," KEY(6, 5, 2)));
    assert_prints(
        "hitbox a.json",
        "all loops|  0 for 6 body 1,1 2x2 hurt 1,1 2x2|  1 for 6 body 1,1 2x2 hurt 1,1 2x2|");
    assert_says("a.json:3: warning: the slice \"body\" has a key for frame 6");
}

static void bad_exports_are_refused_with_the_cause(void **state)
{
    (void)state;
    put_export(2, 100, "", "");
    assert_refuses("hitbox a.json", "--list-slices");
    put_export(2, 100, "", SLICE("body", KEY(-1, 0, 1)));
    assert_refuses("hitbox a.json", "a.json:3: \"frame\" is -1");
    put_export(2, 100, "", SLICE("body", KEY(1, 0, 1) "," KEY(0, 0, 1)));
    assert_refuses("hitbox a.json", "not in the order");
    put_export(2, 100, "", SLICE("body", KEY(0, 128, 1)));
    assert_refuses("hitbox a.json", "\"x\" is 128");
    put_export(2, 100, "{\"name\":\"a\",\"from\":1,\"to\":2}", BODY);
    assert_refuses("hitbox a.json", "a.json:2: \"to\" is 2");
    put_export(2, 100, "{\"name\":\"a\",\"from\":0,\"to\":1,\"repeat\":200}", BODY);
    assert_refuses("hitbox a.json", "more than 255 poses");
    put_export(2, 100,
               "{\"name\":\"a b\",\"from\":0,\"to\":0},{\"name\":\"A-b\",\"from\":1,\"to\":1}",
               BODY);
    assert_refuses("hitbox a.json -o twins.c", "would have one name in C");
    assert_false(exists("twins.c"));
    put_export(257, 100, "", BODY);
    assert_refuses("hitbox a.json", "257 frames");
    assert_refuses("hitbox knight.json --masks", "--masks does not apply");
    assert_refuses("hitbox tiles.png --rate 50", "--rate does not apply");
    assert_refuses("hitbox cave.tmj", "neither a PNG nor");
    assert_refuses("hitbox knight.aseprite", "export it first");
}

int run_aseprite_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slices_and_tags_become_poses),
        cmocka_unit_test(every_direction_and_repeat),
        cmocka_unit_test(durations_do_not_drift),
        cmocka_unit_test(slices_by_other_names),
        cmocka_unit_test(a_key_past_the_last_frame_is_left_out),
        cmocka_unit_test(bad_exports_are_refused_with_the_cause),
    };
    return cmocka_run_group_tests_name("aseprite", tests, NULL, NULL);
}
