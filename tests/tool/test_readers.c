/* The readers other than Tiled's, and files as people save them. */
#include <string.h>
#include <sys/stat.h>

#include "tool/harness.h"

static void ldtk_values_entities_and_tiles(void **state)
{
    (void)state;
    assert_prints("convert castle.ldtk --level Hall --format level",
                  "thud-level 1|cell 16x16|object Player 20 2 size=12x14 arg0=7|rows|H...|####|");
    assert_prints("convert castle.ldtk --level hall --solid value:dirt,4 --kind ice=colour:ead4aa",
                  "....|##I#|");
    assert_says("no rule takes value 2 (ladder)");
    assert_prints("convert castle.ldtk --level Day/Hall --solid property:hard", "....|..#.|");
    assert_prints("convert castle.ldtk --level Hall --layer Decor", ".\\..|....|");
}

static void ldtk_worlds_and_separate_levels(void **state)
{
    (void)state;
    assert_prints("convert castle.ldtk --level Tower", "...H|...#|");
    assert_prints("convert castle/Tower.ldtkl", "...H|...#|");
    assert_refuses("convert castle.ldtk",
                   "2 levels. Choose with:\n  --level Day/Hall\n  --level Night/Tower");
    assert_refuses("convert castle.ldtk --level Moat", "there is no level \"Moat\"");
    put("a.ldtk", replaced(get("castle.ldtk", NULL), "1, 1, 3, 4]", "1]"));
    assert_refuses("convert a.ldtk --level Hall",
                   "layer \"Collisions\" has 5 values, where its size of 4x2 needs 8");
}

static void gb_studio_sides_ladders_and_slopes(void **state)
{
    (void)state;
    thud("convert scene.gbsres --format level");
    assert_holds(result.out, "kind e solid-one-way+stops-right one-way+stops-right\n"
                             "kind f one-way-slope-right slope-right+one-way\n");
    assert_holds(result.out, "rows\n=_][HTe.\nfghjki..\n####....\n");
    assert_says("20 of its 24 cells");
    assert_prints("convert old.gbsproj --level Yard", "BA\\/|");
    assert_prints("convert old.gbsproj --level Shed", "#e|");
    assert_says("0x30 has no standard meaning");
    put("a.gbsproj",
        "{\"_version\":\"1.2.0\",\"scenes\":[{\"width\":5,\"height\":2,\"collisions\":[131,2]}]}");
    assert_prints("convert a.gbsproj", "##...|..#.#|");
    put("a.gbsres", replaced(get("scene.gbsres", NULL), "0f4+", "0f4"));
    assert_refuses("convert a.gbsres", "broken run in its collisions, \"0f4\" at character 47");
    put("a.gbsres", replaced(get("scene.gbsres", NULL), "0f4+", "0f9+"));
    assert_refuses("convert a.gbsres", "beyond its 24 cells");
}

static void gb_studio_actors_and_triggers(void **state)
{
    (void)state;
    static const char *const folders[] = {"",
                                          "/scenes",
                                          "/scenes/hall",
                                          "/scenes/hall/actors",
                                          "/scenes/hall/triggers",
                                          "/prefabs",
                                          "/prefabs/actors",
                                          "/prefabs/actors/foes"};
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++)
        assert_int_equal(mkdir(text_of("project%s", folders[i]), 0777), 0);
    put("project/scenes/hall/scene.gbsres", "{\"width\":2,\"height\":1,\"collisions\":\"0f!00!\"}");
    put("project/scenes/hall/actors/a.gbsres",
        "{\"name\":\"Bob\",\"prefabId\":\"7\",\"x\":2,\"y\":3,\"direction\":\"left\"}");
    put("project/scenes/hall/actors/b.gbsres",
        "{\"name\":\"Wall\",\"prefabId\":\"\",\"coordinateType\":\"pixels\",\"x\":21,\"y\":30}");
    put("project/scenes/hall/actors/c.gbsres", "{\"name\":\"Score\",\"isPinned\":true}");
    put("project/scenes/hall/actors/._a.gbsres", "junk");
    put("project/scenes/hall/actors/a.gbsres.bak", "junk");
    put("project/scenes/hall/triggers/t.gbsres", "{\"x\":5,\"y\":1,\"width\":2,\"height\":3}");
    put("project/prefabs/actors/foes/bat.gbsres", "{\"id\":\"7\",\"name\":\"foes/Bat\"}");
    assert_prints("convert project/scenes/hall/scene.gbsres --format level",
                  "thud-level 1|cell 8x8|object Bat 16 16 size=16x16 flip=x|"
                  "object Wall 21 22 size=16x16|object triggers 40 8 size=16x24|rows|#.|");
    thud("convert project/scenes/hall/scene.gbsres -o hall.c --depfile hall.d");
    assert_holds(get("hall.d", NULL), "project/scenes/hall/actors:\n");
    assert_holds(get("hall.d", NULL), "foes/bat.gbsres:\n");

    put("a.gbsproj",
        "{\"_version\":\"3.0.0\",\"scenes\":[{\"width\":1,\"height\":1,\"collisions\":[15],"
        "\"actors\":[{\"x\":1,\"y\":1}],\"triggers\":[{\"name\":\"Exit\",\"x\":2,\"y\":0}]}]}");
    assert_prints(
        "convert a.gbsproj --format level",
        "thud-level 1|cell 8x8|object actors 8 0 size=16x16|object Exit 16 0 size=8x8|rows|#|");
}

static void long_json_lists_read_as_short_ones_do(void **state)
{
    (void)state;
    static const char map[] =
        "{\"orientation\":\"orthogonal\",\"tilewidth\":8,\"tileheight\":8,\"width\":%d,\"height\":%"
        "d,"
        "\"tilesets\":[{\"firstgid\":1}],\"layers\":[{\"type\":\"tilelayer\",\"name\":\"%s\","
        "\"data\":[%s%s]}]}";
    const char *list = repeated("1,\n0,", 19);
    put("a.tmj", text_of(map, 40, 1, "g", list, "2147483649, 0 "));
    assert_prints("convert a.tmj --solid any", text_of("%s|", repeated("#.", 20)));
    put("a.tmj", text_of(map, 40, 1, "g", list, "1.0,0"));
    assert_prints("convert a.tmj --solid any", text_of("%s|", repeated("#.", 20)));
    put("a.tmj", text_of(map, 40, 1, "g", list, "1"));
    assert_refuses("convert a.tmj", "has only 39 cells");
    put("a.tmj", text_of(map, 40, 1, "g", list, "1,4294967296"));
    assert_refuses("convert a.tmj", "is 4294967296, but is limited");
    put("a.tmj", text_of(map, 40, 1, "g", list, "1,0]x"));
    assert_refuses("convert a.tmj", "a.tmj:20: bad JSON");

    const char *name = text_of("[%s1]", repeated("1,", 40));
    put("a.tmj", text_of(map, 1, 1, text_of("\\\\\\\"%s", name), "", "1"));
    thud("info a.tmj");
    assert_holds(result.out, name);

    /* More than the memory limit holds as a tree. */
    put("a.tmj", text_of(map, 4096, 1536, "g", repeated("0,", 4096 * 1536 - 1), "1"));
    thud("info a.tmj");
    assert_holds(result.out, "columns 4095 to 4095 and rows 1535 to 1535");
}

static void csv_numbers_and_names(void **state)
{
    (void)state;
    assert_refuses("convert room.csv", "--solid value:2");
    assert_prints("convert room.csv --solid any", "....|#..#|####|");
    assert_prints("convert room.csv --solid kinds", "....|#..=|####|");
    assert_prints(
        "convert export.csv --solid tiles:0 --kind slope-right=tiles:2 --kind ladder=class:ladder",
        "..H|#\\.|");
    assert_says("assumed that -1 is empty");
    put("a.csv", "#,.,/\nwall,,Spikes\n");
    assert_refuses("convert a.csv", "a.csv:2: field 2 is blank");
    put("a.csv", "#,,/\n,,\nwall,,Spikes\n");
    assert_prints("convert a.csv", "#./|...|#.^|");
}

static void csv_as_spreadsheets_save_it(void **state)
{
    (void)state;
    static const char *const files[] = {"0,1,0\n1,1,0",
                                        "0;1;0\r\n1;1;0\r\n",
                                        "0\t1\t0\r1\t1\t0\r",
                                        "0,1,0,\n1,1,0,\n",
                                        "0,1,0,\n1,1,0\n",
                                        "\n0,1,0\n\n1,1,0\n\n\n",
                                        "Level one\n0,1,0\n1,1,0\n",
                                        "Level 1,,\n,,\nA,B,C\n0,1,0\n1,1,0\n,,\n",
                                        "sep=;\n0;1;0\n1;1;0\n",
                                        "\"0\",\"1\",\"0\"\n 1 , 1 , 0 \n",
                                        "0,0;1,0;0,0\n1,0;1,0;0,0\n",
                                        ",0,1,0\n,1,1,0\n",
                                        "0 1 0\n1  1 0\n",
                                        "\357\273\2770,1.0,0\n1,1,0\n",
                                        "\xEF\xBC\x90,1,0\n1,1,0\n",
                                        "```csv\n0,1,0\n1,1,0\n```\n"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        put("a.dat", files[i]);
        assert_prints("convert a.dat", ".#.|##.|");
    }
    put("a.csv", "0,1,0\n1,1\n");
    assert_refuses("convert a.csv", "a.csv:2: this row has 2 fields, where the others have 3");
    put("a.csv", "0;1,000\n1;1\n");
    assert_refuses("convert a.csv --solid any", "a.csv:1: \"1,000\" is neither");
    put("a.csv", ",1,0\n1,1,0\n");
    assert_refuses("convert a.csv", "a.csv:1: field 1 is blank");
    put("a.csv", "0,1,0\n1,#REF!,0\n");
    assert_refuses("convert a.csv --solid any", "a.csv:2: \"#REF!\" is neither");
    put("a.csv", "\xE2\x88\x92"
                 "1,0\n0,grass\n");
    assert_prints("convert a.csv --solid any", ".#|##|");
    assert_says("a.csv:2: warning: \"grass\" is not a number");
    put("a.csv", "0,1,0\n1,1.5,0\n");
    assert_refuses("convert a.csv", "a.csv:2: field 2 is 1.5");
}

static void text_spells_every_kind_and_survives_a_round_trip(void **state)
{
    (void)state;
    thud("convert v1.level --format level");
    assert_string_equal(result.out, get("v1.level", NULL));
    put("a.txt", "My first level\r\n\r\n  #.H \r\n  <>#\r\n");
    assert_prints("convert a.txt", "#.H|<>#|");
    assert_says("a.txt:1: assumed that \"My first level\" is a title");
    put("a.txt", "<<.\n###\n");
    assert_prints("convert a.txt --cell 16 --format level",
                  "thud-level 1|cell 16x16|rows|<<.|###|");
    thud_with_input("convert -", "#.\n");
    assert_string_equal(result.out, "#.\n");
}

static void text_errors_name_the_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"###\n##\n###\n", "a.txt:2: this row has 2 cells, where the others have 3"},
        {"###\n#\xC3\xA9#\n", "a.txt:2: '\xC3\xA9' at character 2 is no kind"},
        {"XXXX\n#..#\n", "a.txt:1: 'X' at character 1 is no kind"},
        {"  ##\n##  \n", "a.txt:2: this row is not indented"},
        {"thud-level 2\nrows\n#\n", "a.txt:1: this is version 2"},
        {"thud-level 1\nkind # mud solid\nrows\n#\n", "a.txt:2: '#' already spells solid"},
        {"thud-level 1\nkind m mud solid+slope-left\n", "a.txt:2: in \"solid+slope-left\""},
        {"thud-level 1\nedges up=open\nrows\n#\n", "a.txt:2: unknown edge \"up\""},
        {"thud-level 1\nobject a 1 2 size=-1x4\nrows\n#\n",
         "a.txt:2: an object has a negative size"},
        {"thud-level 1\n", "should end with a line that says \"rows\""},
        {" \n", "a.txt:1: the file is empty"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        put("a.txt", cases[i][0]);
        assert_refuses("convert a.txt --format level", cases[i][1]);
    }
}

static void png_colours_are_kinds(void **state)
{
    (void)state;
    static const uint32_t colours[] = {0xFFFFFF, 0x000000, 0x123456};
    assert_prints("convert room.png", "..H.|###^|");
    assert_prints("convert room.png --solid any", "..#.|####|");
    put_png("a.png", "012|", colours, true);
    assert_refuses("convert a.png", "cannot tell what colour 123456 is");
    assert_prints("convert a.png --kind water=color:#123456", ".#~|");
    assert_prints("convert a.png --solid colour:fff", "#..|");
    put_png("a.png", ".0|", colours, false);
    assert_prints("convert a.png", ".#|");
    put_png("a.png", "....1111|....1111|....1111|...11111|", colours, false);
    assert_prints("convert a.png --block 4 --format level", "thud-level 1|cell 4x4|rows|.#|");
    assert_says("more than one colour");
}

static void put_wide(const char *path, const char *text, size_t unit, bool big_endian)
{
    size_t count = strlen(text) + 1;
    char *bytes = repeated("x", count * unit);
    for (size_t i = 0; i < count; i++) {
        uint32_t character = i ? (uint8_t)text[i - 1] : 0xFEFF;
        for (size_t at = 0; at < unit; at++)
            bytes[i * unit + at] = (char)(character >> 8 * (big_endian ? unit - 1 - at : at));
    }
    put_bytes(path, bytes, count * unit);
}

static void marks_line_ends_and_wide_text_change_nothing(void **state)
{
    (void)state;
    static const char *const files[] = {
        "cave.tmx", "cave.tmj", "castle.ldtk --level Hall", "scene.gbsres", "room.csv --solid any",
        "room.txt", "v1.level"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        const char *flags = files[i] + strcspn(files[i], " ");
        for (unsigned form = 0; form < 5; form++) {
            thud(text_of("convert %s --format level", files[i]));
            const char *clean = replaced(result.out, "\n", "|");
            const char *text = replaced(
                get(text_of("%.*s", (int)(flags - files[i]), files[i]), NULL), "\n", "\r\n");
            if (form == 4)
                put("odd", text_of("\xEF\xBB\xBF\r\n\r\n%s\r\n", text));
            else
                put_wide("odd", text, form & 1 ? 2 : 4, form & 2);
            assert_prints(text_of("convert odd%s --format level", flags), clean);
        }
    }
}

static void json_errors_have_their_line(void **state)
{
    (void)state;
    put("a.json", "{\"layers\": [\n1,\n2,\n?]}");
    assert_refuses("convert a.json", "a.json:4: bad JSON");
    put("a.json", "{\"layers\": [\n1,\n2");
    assert_refuses("convert a.json", "a.json:3: truncated JSON");
    put_bytes("a.json", "{\0}\0", 4);
    assert_refuses("convert a.json", "UTF-16 with no byte-order mark");
    put_bytes("a.json", "\xFF\xFE{\0}", 5);
    assert_refuses("convert a.json", "it starts as UTF-16LE text");

    /* A level's layers are parsed late, and still know where they are. */
    put("a.ldtk",
        replaced(get("castle.ldtk", NULL), "\"__gridSize\":", "\"__gridSize\":-1,\"was\":"));
    assert_refuses("convert a.ldtk --level Hall", "a.ldtk:123: \"__gridSize\" is -1");
}

static void references_and_names_as_people_write_them(void **state)
{
    (void)state;
    mkdir("My Sets", 0777);
    put("My Sets/Stone.TSX", replaced(get("tiles.tsx", NULL), "ladder", "LADDER"));
    const char *map =
        replaced(get("cave.tmx", NULL), "ground", "\xD0\x97\xD0\xB5\xD0\xBC\xD0\xBB\xD1\x8F 1");
    put("a map.tmx", replaced(map, "tiles.tsx", ".\\my sets\\stone.tsx"));
    assert_prints("convert 'a map.tmx' --layer \xD0\xB7\xD0\x95\xD0\x9C\xD0\x9B\xD0\xAF_1",
                  "......|H==...|H./\\^.|######|");
    put("a.tmx", replaced(map, "tiles.tsx", "C:\\Users\\me\\My Sets\\Stone.TSX"));
    assert_prints("convert a.tmx", "......|H==...|H./\\^.|######|");
    assert_says("is My Sets/Stone.TSX");
    put("a.tmx",
        replaced(replaced(get("cave.tmx", NULL), "ground", "Caf\xE9"), "UTF-8", "windows-1252"));
    assert_prints("convert a.tmx --layer CAF\xC3\x89", "......|H==...|H./\\^.|######|");
    assert_says("read as Latin-1");
    put("a.tmx", replaced(map, "tiles.tsx", "gone.tsx"));
    assert_refuses("convert a.tmx", "a.tmx:6: cannot find the tileset \"gone.tsx\"");
}

int run_reader_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ldtk_values_entities_and_tiles),
        cmocka_unit_test(ldtk_worlds_and_separate_levels),
        cmocka_unit_test(gb_studio_sides_ladders_and_slopes),
        cmocka_unit_test(gb_studio_actors_and_triggers),
        cmocka_unit_test(long_json_lists_read_as_short_ones_do),
        cmocka_unit_test(csv_numbers_and_names),
        cmocka_unit_test(csv_as_spreadsheets_save_it),
        cmocka_unit_test(text_spells_every_kind_and_survives_a_round_trip),
        cmocka_unit_test(text_errors_name_the_line),
        cmocka_unit_test(png_colours_are_kinds),
        cmocka_unit_test(marks_line_ends_and_wide_text_change_nothing),
        cmocka_unit_test(json_errors_have_their_line),
        cmocka_unit_test(references_and_names_as_people_write_them),
    };
    return cmocka_run_group_tests_name("reader", tests, NULL, NULL);
}
