#include <string.h>

#include "support/text_map.h"
#include "tool/harness.h"

static unsigned channel(uint32_t rgb, int shift)
{
    return rgb >> shift & 0xFF;
}

static void help_version_and_usage(void **state)
{
    (void)state;
    assert_prints("--version", "thud " THUD_VERSION "|");
    thud("--help");
    assert_holds(result.out, "thud trace LEVEL --box WxH --at X,Y");
    thud("convert room.txt -h");
    assert_holds(result.out, "--solid RULE");
    assert_prints("convert --solid=any -q -- room.csv", "....|#..#|####|");
    assert_refuses("convert room.txt --soild any", "thud: unknown option --soild");
    assert_int_equal(result.status, 2);
    assert_refuses("convert room.txt --layer", "--layer needs a value");
    assert_refuses("convert room.txt -o a.gif", "cannot tell the format");
    assert_refuses("convert", "usage: thud convert LEVEL");
    assert_refuses("room.txt", "unknown command");
    assert_refuses("convert absent.tmx", "absent.tmx: cannot open it");
    assert_int_equal(result.status, 1);
}

static void the_manual_has_every_command_and_option(void **state)
{
    (void)state;
    const char *manual = replaced(get("thud.1", NULL), "\\-", "-");
    thud("--help");
    const char *overview = text_of("%s", result.out);
    for (const char *at = overview; (at = strstr(at, "\n  thud ")); at++) {
        char command[32], word[32];
        assert_int_equal(sscanf(at, " thud %31s", command), 1);
        assert_holds(manual, text_of("thud %s", command));
        thud(text_of("help %s", command));
        for (const char *flag = result.out; (flag = strstr(flag, " --")); flag++)
            if (sscanf(flag, " %31[-a-z]", word) == 1) assert_holds(manual, word);
    }
}

static void kinds_are_spelt_as_the_library_tests_spell_them(void **state)
{
    (void)state;
    thud("kinds");
    for (int kind = 0; kind < THUD_KIND_USER; kind++)
        assert_holds(result.out, text_of(" %d  %c ", kind, TEXT_MAP_KINDS[kind]));
}

static void trace_prints_each_move_in_every_layout(void **state)
{
    (void)state;
    static const char *const layouts[] = {"bytes", "words", "screenblocks", "bits", "metatiles"};
    put("a.txt", "...\n...\n..#\n");
    for (size_t i = 0; i < 5; i++) {
        thud_with_input(text_of("trace --box 4x6 a.txt --at 2,1 --layout %s", layouts[i]),
                        "\xEF\xBB\xBF"
                        "0.5 0\r\n.5 0\n\n-9 -9\n0\t100 # fall\n127.999, 0.01\n0 0");
        assert_string_equal(result.out, "2 1 -\n3 1 -\n0 0 LT\n0 18 B\n12 18 RB\n12 18 -\n");
    }
    thud_with_input("trace a.txt --box 4x4 --at 18,18", "0 0\n1 x\n");
    assert_says("starts inside something solid");
    assert_says("standard input:2: \"x\" is not a number");
    thud_with_input("trace a.txt --box 4x4 --at 0,0", "200 0\n");
    assert_says("past the limit");
    assert_refuses("trace a.txt --box 256x1 --at 0,0", "from 1 to 255");
    assert_refuses("trace a.txt --box 1x1 --at 0", "--at needs");
}

static void info_lists_what_rules_can_choose(void **state)
{
    (void)state;
    thud("info cave.tmx");
    assert_holds(result.out, "#1 \"world/ground\": 13 cells of 8x8 px");
    assert_holds(result.out, "\n  ladder ");
    assert_holds(result.out, "\n  sound.step=crunch ");
    assert_holds(result.out, "hero \"Ann\": rectangle at 9,18, 6x6");
    thud("info castle.ldtk");
    assert_holds(result.out, "  Night/Tower\n");
    assert_holds(result.out, "value 3 (stone) of \"Collisions\", colour ead4aa");
}

static void preview_draws_kinds_over_art(void **state)
{
    (void)state;
    put_map(3, 1, 8,
            text_of("%s%s", csv_layer("art", "", "2,0,0"), csv_layer("collision", "", "0,1,3")));
    assert_prints("preview a.tmx -o art.png --scale 2", "");
    assert_prints("preview a.tmx -o bare.png --scale 2 --no-art", "");
    uint32_t backdrop = png_pixel("bare.png", 8, 8);
    assert_true(channel(png_pixel("art.png", 8, 8), 8) > channel(backdrop, 8) + 80);
    assert_true(channel(png_pixel("bare.png", 24, 8), 0) > channel(backdrop, 0) + 80);
    assert_int_equal(png_pixel("bare.png", 35, 3), backdrop);
    assert_int_not_equal(png_pixel("bare.png", 44, 12), backdrop);

    assert_prints("preview cave.tmx -o a.png --scale 4", "");
    assert_int_equal(png_pixel("a.png", 9 * 4, 21 * 4), 0xFFFFFF);
    assert_prints("preview old.json -o a.png", "");
    assert_says("left out the image \"missing.png\"");
}

static void trace_draws_its_path(void **state)
{
    (void)state;
    put("a.txt", "....\n....\n");
    thud_with_input("trace a.txt --box 4x4 --at 2,2 --png a.png --scale 1", "20 0\n0 30\n");
    assert_int_equal(png_pixel("a.png", 14, 4), 0x5FFFE0);
    assert_int_equal(png_pixel("a.png", 23, 15), 0xFF3860);
}

static void hitbox_by_alpha_index_or_key(void **state)
{
    (void)state;
    static const uint32_t plain[] = {0x336699, 0xFFFFFF}, keyed[] = {0xFF00FF, 0xFFFFFF};
    const char *clear = "............|.11.......1.|.1..........|",
               *filled = "000000000000|011000000010|010000000000|";
    const char *boxes = "0 1 1 2 2|1 0 0 0 0|2 2 1 1 1|";
    put_png("a.png", clear, plain, false);
    assert_prints("hitbox a.png --frame 4x3", boxes);
    assert_prints("hitbox a.png --frame 4x3 --masks --png h.png",
                  "0 1 1 2 2|##|#.|1 0 0 0 0|2 2 1 1 1|#|");
    assert_int_equal(png_pixel("h.png", 8 + 23, 8 + 40), 0xFF3860);
    assert_refuses("hitbox a.png --frame 5x3", "12x3 pixels are not a whole number of 5x3 frames");
    assert_prints("hitbox a.png --frame 4x2 --margin 1 --spacing 2", "0 0 0 2 2|1 3 0 1 1|");
    assert_prints("hitbox a.png --masks -o ship.c", "");
    assert_holds(get("ship.c", NULL), "{1, 1, 10, 2},");
    assert_holds(get("ship.c", NULL), "0xC0, 0x40,\n    0x80, 0x00,\n");
    assert_holds(get("ship.h", NULL), "SHIP_FRAME_COUNT 1");

    put_png("a.png", filled, plain, true);
    assert_prints("hitbox a.png --frame 4x3", boxes);
    assert_says("assumed --clear index0");
    put_png("a.png", filled, keyed, false);
    assert_prints("hitbox a.png --frame 4x3", boxes);
    put_png("a.png", filled, plain, false);
    assert_refuses("hitbox a.png --frame 4x3", "--clear 336699");
    assert_prints("hitbox a.png --frame 4x3 --clear #369", boxes);
}

/* These tests build the tool as a machine without clang does. */
static void play_says_what_to_install(void **state)
{
    (void)state;
    assert_refuses("play room.txt -o a.html", "apt install clang lld) and build it again");
    assert_false(exists("a.html"));
}

static void add_deletes_only_what_was_thuds(void **state)
{
    (void)state;
    thud("new added --console gb");
    put("added/thud/thud_glue.c", "mine");
    put("added/thud/thud_scan.c", "of the first release");
    put("added/thud/thud_move_sm83.c", "for another CPU");
    assert_prints("add cc65 added -q", "");
    assert_string_equal(get("added/thud/thud_glue.c", NULL), "mine");
    assert_false(exists("added/thud/thud_scan.c"));
    assert_false(exists("added/thud/thud_move_sm83.c"));

    assert_refuses("add gbdk added --as /lib/thud", "--as counts from the game's folder");
    assert_refuses("add gbdk added --as lib#2", "make cannot use a folder with '#'");
    assert_refuses("add gbdk added --as 'my lib'", "make cannot use a folder with ' '");
}

static void a_file_in_the_wrong_role_is_named(void **state)
{
    (void)state;
    put("a.settings", "\xEF\xBB\xBFthud-settings 1\nbox 8 8\n");
    assert_refuses("check room.txt a.settings",
                   "a.settings:1: this is a settings file, not a level");
    put("a.replay", "thud-replay 1\n1 R\n");
    assert_refuses("info a.replay", "a.replay:1: this is a replay, not a level");
    assert_refuses("world room.txt -o rooms.bin", "a world becomes C");
    assert_refuses("convert room.txt -o twice.c --depfile ./twice.h", "two of the outputs");
    assert_false(exists("twice.c"));
}

static void a_suggested_word_survives_a_shell(void **state)
{
    (void)state;
    put_map(1, 1, 8,
            text_of("%s%s", csv_layer("Bob&apos;s $5", "", "1"), csv_layer("up\\", "", "1")));
    assert_refuses("convert a.tmx --layer none", "--layer 'Bob'\"'\"'s $5'\n  --layer 'up\\'");
}

int run_command_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_version_and_usage),
        cmocka_unit_test(the_manual_has_every_command_and_option),
        cmocka_unit_test(kinds_are_spelt_as_the_library_tests_spell_them),
        cmocka_unit_test(trace_prints_each_move_in_every_layout),
        cmocka_unit_test(info_lists_what_rules_can_choose),
        cmocka_unit_test(preview_draws_kinds_over_art),
        cmocka_unit_test(trace_draws_its_path),
        cmocka_unit_test(play_says_what_to_install),
        cmocka_unit_test(hitbox_by_alpha_index_or_key),
        cmocka_unit_test(add_deletes_only_what_was_thuds),
        cmocka_unit_test(a_file_in_the_wrong_role_is_named),
        cmocka_unit_test(a_suggested_word_survives_a_shell),
    };
    return cmocka_run_group_tests_name("command", tests, NULL, NULL);
}
