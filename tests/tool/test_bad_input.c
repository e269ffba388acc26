#include <string.h>
#include <unistd.h>

#include "tool/harness.h"

static void assert_change_refused(const char *old, const char *with, const char *message)
{
    put("a.tmx", replaced(get("cave.tmx", NULL), old, with));
    assert_refuses("convert a.tmx", message);
}

static void every_truncation_is_refused(void **state)
{
    (void)state;
    static const char *const files[] = {"cave.tmx", "cave.tmj", "scene.gbsres",
                                        "castle/Tower.ldtkl", "room.png"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        size_t size;
        get(files[i], &size);
        /* A PNG's last 20 bytes or so come after its pixels. */
        for (size_t cut = 0; cut + (i == 4 ? 20 : 1) < size; cut += 7) {
            const char *path = text_of("cut%s", strrchr(files[i], '.'));
            put_bytes(path, get(files[i], NULL), cut);
            assert_refuses(text_of("convert %s", path), path);
        }
    }
}

static void inconsistent_data_is_refused_by_place(void **state)
{
    (void)state;
    assert_change_refused(
        "2,4,4,", "2,4,x,",
        "a.tmx:11: layer \"world/ground\" has \"x\" where a tile number should be");
    assert_change_refused("2,4,4,", "2,4,,", "a.tmx:11: ");
    assert_change_refused("2,4,4,", "2,4,", "has only 23 cells, where its size of 6x4 needs 24");
    assert_change_refused("2147483651", "4294967297",
                          "a.tmx:12: layer \"world/ground\" has a tile number beyond 32 bits");
    assert_change_refused("firstgid=\"1\"", "firstgid=\"2\"",
                          "column 0, row 3: no tileset holds tile 1");
    assert_change_refused("\"ground\" width=\"6\"", "\"ground\" width=\"5\"",
                          "a.tmx:8: layer \"world/ground\" is 5x4 cells, but the map is 6x4");
    assert_change_refused("tilewidth=\"8\"", "", "a.tmx:2: \"tilewidth\" is missing");
    assert_change_refused("x=\"9\"", "x=\"nan\"", "a.tmx:23: \"x\" should be a number");
    assert_change_refused("\"csv\"", "\"rot13\"", "unknown encoding \"rot13\"");
    assert_change_refused("</group>", "</grope>", "a.tmx:16: bad XML: mismatched tag");
    assert_refuses("convert tiles.tsx", "this is a tileset, not a map");
    assert_refuses("convert v1-big.bin", "thud's own output");
    put("a.json", text_of("// exported\n%s", get("cave.tmj", NULL)));
    assert_refuses("convert a.json", "a.json:1: something comes before the level's opening");
    put("a.tmx", text_of("copy of\n%s", get("cave.tmx", NULL)));
    assert_refuses("convert a.tmx", "a.tmx:1: something comes before the level's opening");
    put("a.json", "{\"a\":\n1}");
    assert_refuses("convert a.json", "not a Tiled map, an LDtk project or a GB Studio scene");
}

static void reference_cycles_are_refused(void **state)
{
    (void)state;
    put("loop.tsx", "<tileset source='loop.tsx'/>");
    assert_change_refused("tiles.tsx", "loop.tsx", "cycle");
    put("loop.tx", "<template><object template='loop.tx'/></template>");
    assert_change_refused("bat.tx", "loop.tx", "cycle");
    put("loop.tx",
        "<template><tileset firstgid='1' source='loop.tsx'/><object gid='1'/></template>");
    put("loop.tsx", "<tileset><tile id='0'><objectgroup><object "
                    "template='loop.tx'/></objectgroup></tile></tileset>");
    assert_change_refused("bat.tx", "loop.tx", "cycle");
    assert_change_refused("tiles.tsx", "a.tmx", "is not a Tiled tileset");
    put("a.ldtk", replaced(get("castle.ldtk", NULL), "castle/Tower.ldtkl", "a.ldtk"));
    assert_refuses("convert a.ldtk --level Tower",
                   "level \"Night/Tower\" has no \"layerInstances\"");
}

static void limits_are_named(void **state)
{
    (void)state;
    put_map(5000, 5000, 8, csv_layer("g", "", "1"));
    assert_refuses("convert a.tmx",
                   "a.tmx:3: layer \"g\" is too big at 5000x5000: the limit is 16777216 cells");
    put("a.tmx", replaced(get("endless.tmx", NULL), "x=\"0\" y=\"0\"", "x=\"900000\" y=\"0\""));
    assert_refuses("convert a.tmx", "the level is too big at 900004x2 cells");
    for (size_t depth = 64; depth <= 65; depth++) {
        put_map(1, 1, 8,
                text_of("%s%s%s", repeated("<group>", depth), csv_layer("g", "", "1"),
                        repeated("</group>", depth)));
        thud("convert a.tmx");
        assert_holds(depth == 64 ? result.out : result.messages,
                     depth == 64 ? "#" : "limit of 64 levels");
    }
    put_map(1, 1, 8, repeated("<a>", 100000));
    assert_refuses("convert a.tmx", "limit of 64 levels");
    put("a.json", text_of("{\"layers\":%s", repeated("[", 100000)));
    assert_refuses("convert a.json", "nested past the limit");
    put("huge.tmx", "<map>");
    assert_int_equal(truncate("huge.tmx", 97 << 20), 0);
    assert_refuses("convert huge.tmx", "the limit is 96 MB");
    assert_int_equal(remove("huge.tmx"), 0);
}

static void xml_cannot_expand_or_reach_other_files(void **state)
{
    (void)state;
    assert_change_refused("<map ", "<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;'>]><map ",
                          "a.tmx:2: the XML entity \"a\" is refused");
    assert_change_refused("<map ", "<!DOCTYPE map [<!ENTITY a SYSTEM 'room.txt'>]><map ",
                          "is refused");
    assert_change_refused("<map ", "<!DOCTYPE map [<!ATTLIST object name CDATA 'aaaa'>]><map ",
                          "is refused");
    put("a.tmx", replaced(get("cave.tmx", NULL), "<map ", "<!DOCTYPE map SYSTEM 'map.dtd'><map "));
    assert_prints("convert a.tmx", "......|H==...|H./\\^.|######|");
}

static void a_name_cannot_drive_the_terminal(void **state)
{
    (void)state;
    put("a.tmj", replaced(get("cave.tmj", NULL), "ground", "\\u001b[2J"));
    assert_refuses("convert a.tmj --layer x", "?[2J");
    thud("info a.tmj");
    assert_null(strchr(result.out, 0x1B));
}

int run_bad_input_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(inconsistent_data_is_refused_by_place),
        cmocka_unit_test(reference_cycles_are_refused),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(xml_cannot_expand_or_reach_other_files),
        cmocka_unit_test(a_name_cannot_drive_the_terminal),
    };
    return cmocka_run_group_tests_name("bad input", tests, NULL, NULL);
}
