#include <dirent.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tool/harness.h"

static void assert_words(const char *path, const uint16_t *words, size_t bytes)
{
    size_t size;
    const uint8_t *file = (const uint8_t *)get(path, &size);
    assert_int_equal(size, bytes);
    for (size_t i = 0; i < size / 2; i++)
        assert_int_equal(file[2 * i] | file[2 * i + 1] << 8, words[i]);
}

static void put_rows(int cols, int rows)
{
    put("a.txt", repeated(text_of("%s\n", repeated("#", (size_t)cols)), (size_t)rows));
}

static void c_has_a_header_and_sorted_spawns(void **state)
{
    (void)state;
    assert_prints("convert -o cave.c cave.tmx", "");
    assert_says("cave.c: 139 bytes: 24 for 6x4 cells, 87 for tables, 28 for 2 spawns");
    const char *header = get("cave.h", NULL), *source = get("cave.c", NULL);
    assert_holds(header, "extern const ThudLevel cave;");
    assert_holds(
        header,
        "#define CAVE_SPAWN_COUNT 2\n\n#define CAVE_TYPE_BAT 0\n#define CAVE_TYPE_HERO 1\n");
    assert_holds(source, "#if !THUD_CAN_READ(8, 8, THUD_LAYOUT_BYTES)\n#error");
    assert_holds(source, "#if !THUD_SLOPES\n#error");
    assert_holds(source,
                 "V1(9, 18, 6, 6, 0, 0, 1, 0),\n    THUD_SPAWN_V1(32, 8, 8, 8, 3, -5, 0, 0),");
    thud("convert ./cave.tmx --format c");
    assert_string_equal(result.out, source);
}

static void types_can_be_numbered_alike_in_every_level(void **state)
{
    (void)state;
    thud("convert cave.tmx --format c --types hero,lift=7,Bat");
    assert_holds(result.out, "TYPE_HERO 0\n#define CAVE_TYPE_LIFT 7\n#define CAVE_TYPE_BAT 8\n");
    assert_refuses("convert cave.tmx --format c --types bat",
                   "cave.tmx:23: the object type \"hero\" is not among --types");
    assert_refuses("convert cave.tmx --format c --types a,b=0", "repeats");
    put("a.txt", "thud-level 1\nobject 0 1 1\nobject ant 2 2\nrows\n#\n");
    thud("convert a.txt --format c");
    assert_holds(result.out, "A_TYPE_0 0\n#define A_TYPE_ANT 1\n");

    const char *objects = "";
    for (int i = 0; i < 257; i++) objects = text_of("%sobject t%d 0 0\n", objects, i);
    put("a.txt", text_of("thud-level 1\n%srows\n#\n", objects));
    assert_refuses("convert a.txt --format c",
                   "a.txt:258: \"t256\" is past the limit of 256 object types");
}

static void names_become_distinct_identifiers(void **state)
{
    (void)state;
    put("1 ?*.txt",
        "thud-level 1\nobject a*/\"b 0 0\nobject a/*b 1 0\nobject \xE5\xA3\x81 2 0\nrows\n#\n");
    thud("convert '1 ?*.txt' --format c");
    assert_holds(result.out, "from 1 __.txt. Do not");
    assert_holds(
        result.out,
        "LEVEL_1_TYPE_A_B 0\n#define LEVEL_1_TYPE_A_B_1 1\n#define LEVEL_1_TYPE_U58C1 2\n");
    thud("convert room.txt --format c --name switch");
    assert_holds(result.out, "const ThudLevel level_switch =");
}

static void banks_hold_whole_bands(void **state)
{
    (void)state;
    put_rows(300, 100);
    assert_prints("convert a.txt -o big.c --bank auto", "");
    assert_holds(get("big_bank1.c", NULL), "#pragma bank 255\n");
    assert_holds(get("big_bank1.c", NULL), "BANKREF(big_bank1)\n");
    assert_false(exists("big_bank2.c"));
    assert_holds(get("big.c", NULL), "BANKREF_EXTERN(big_bank1)\n");
    assert_holds(get("big.c", NULL), "{&big_bank0[9600], BANK(big_bank0)},");
    assert_holds(get("big.c", NULL), "#if !THUD_BANKS\n#error");
    assert_prints("convert a.txt -o big.c --bank 3 --sdk cc65", "");
    assert_holds(get("big_bank1.c", NULL), "#pragma rodata-name(\"BANK4\")\n");
    assert_refuses("convert a.txt -o big.c --bank 255", "the limit is bank 255");
    assert_refuses("convert a.txt -o big.c --bank 1 --bank-size 299", "one row of 300 bytes");
    assert_prints("convert room.txt -o big.c --bank 1", "");
    assert_says("big_bank1.c: warning: the level no longer uses this bank");
}

static void k30_what_is_too_big_names_the_limit(void **state)
{
    (void)state;
    put_rows(4096, 9);
    assert_refuses("convert a.txt -o a.c", "32768x72 px: the limit is 32767 px");
    assert_refuses("convert a.txt -o a.c --cell 4 --sdk gbdk",
                   "too big for gbdk at 36951 bytes: the limit is 32767");
    put_rows(65, 1);
    assert_refuses("convert a.txt -o a.c --layout screenblocks",
                   "the limit for screenblocks is 64x64");
    assert_refuses("convert a.txt -o a.c --layout metatiles --edges wrap", "cannot be padded");
    thud("convert a.txt -o padded.c --layout metatiles --edges top=open");
    assert_says("warning: beyond the open edge, a box meets the solid one at the padded size");
    thud("convert a.txt -o padded.c --layout metatiles --edges open");
    assert_null(strstr(result.messages, "warning"));
    assert_refuses("convert room.txt -o a.c --layout bits", "column 3, row 0 is ladder");
    put_rows(1, 257);
    assert_refuses("convert a.txt -o a.m16", "16384 cells and 256 rows");
    put("a.txt", text_of("thud-level 1\n%srows\n#\n", repeated("object a 0 0\n", 65)));
    assert_refuses("convert a.txt -o a.m16", "65 objects is past the limit of 64");
    put("a.txt", "thud-level 1\nobject a 40000 0\nrows\n#\n");
    assert_refuses("convert a.txt -o a.c",
                   "a.txt:2: the object at 40000,0 has x 40000, past the limit");
    assert_false(exists("a.c") || exists("a.m16"));
}

static void snes_files_keep_tile_numbers_and_attributes(void **state)
{
    (void)state;
    static const uint16_t map[] = {32, 8, 8, 0, 1, 0x4002, 3},
                          attributes[] = {0, 0xFF07, 0x22, 2, 8};
    static const uint16_t objects[] = {20, 1, 5, 8, 30, 3, 2, 0, 0, 0, 0xFFFF};
    const char *tiles = "";
    for (unsigned i = 1; i < 5; i++)
        tiles = text_of("%s<tile id='%u'><properties><property name='attribute' "
                        "value='%X'/></properties></tile>",
                        tiles, i, attributes[i]);
    put("a.tmx",
        text_of("<map width='4' height='1' tilewidth='8' tileheight='8'><tileset firstgid='1' "
                "tilecount='5'>%s</tileset>%s"
                "<objectgroup name='Entities'><object type='5' x='20' y='1'><properties><property "
                "name='minx' value='8'/><property name='maxx' value='30'/>"
                "</properties></object><object class='0' x='3' y='2'/></objectgroup></map>",
                tiles, csv_layer("BG1", "", "0,2,2147483651,4")));
    assert_prints("convert a.tmx -o s.m16", "");
    assert_words("s.m16", map, sizeof map);
    assert_words("s.b16", attributes, sizeof attributes);
    assert_words("s.o16", objects, sizeof objects);
    put("a.tmx", replaced(get("a.tmx", NULL), "2147483651", "1073741827"));
    assert_refuses("convert a.tmx -o s.m16", "column 2, row 0 is ceiling-low-right");
}

static void snes_files_hold_kinds_when_there_are_no_tiles(void **state)
{
    (void)state;
    static const uint16_t map[] = {32, 16, 16, 1, 1, 2, 2, 1, 1, 0, 0};
    put("a.txt", "thud-level 1\ncell 16\nrows\n#=\n");
    assert_prints("convert a.txt --format snes -o k", "");
    assert_words("k.m16", map, sizeof map);
    assert_memory_equal(get("k.b16", NULL), "\0\0\0\xFF\x08\0\x04\0\x01\0", 10);
}

static void snes_empty_cells_do_not_take_a_solid_tile_0(void **state)
{
    (void)state;
    static const uint16_t map[] = {24, 8, 6, 0, 8, 3},
                          attributes[] = {0xFF00, 0, 0, 8, 0, 0, 0, 0, 0};
    put_map(3, 1, 8, csv_layer("g", "", "1,0,4"));
    assert_prints("convert a.tmx -o k.m16", "");
    assert_says("warning: tile 0 collides, so empty cells became tile 8");
    assert_words("k.m16", map, sizeof map);
    assert_words("k.b16", attributes, sizeof attributes);
}

static void the_dependency_file_names_every_input(void **state)
{
    (void)state;
    put("a $b#.tmx", get("cave.tmx", NULL));
    put("flags", "# shared by every level\n--types 'hero, bat'\n");
    assert_prints("convert @flags 'a $b#.tmx' -o d.c --depfile d.d", "");
    assert_string_equal(get("d.d", NULL), "d.c d.h: flags a\\ $$b\\#.tmx tiles.tsx "
                                          "bat.tx\nflags:\na\\ $$b\\#.tmx:\ntiles.tsx:\nbat.tx:\n");
    assert_holds(get("d.h", NULL), "D_TYPE_BAT 1");
}

static void a_pipe_gets_the_source_and_no_header(void **state)
{
    (void)state;
    char text[4096] = "";
    assert_int_equal(mkfifo("pipe.c", 0600), 0);
    int reader = open("pipe.c", O_RDONLY | O_NONBLOCK);
    assert_prints("convert room.txt -o pipe.c", "");
    assert_true(read(reader, text, sizeof text - 1) > 0);
    close(reader);
    assert_holds(text, "const ThudLevel room =");
    assert_false(exists("pipe.h"));
}

static void a_failure_leaves_outputs_as_they_were(void **state)
{
    (void)state;
    put("kept.c", "before");
    put("a.txt", "##\n#\n");
    assert_refuses("convert a.txt -o kept.c", "a.txt:");
    assert_refuses("convert room.txt -o kept.c --depfile nowhere/a.d",
                   "nowhere/a.d: cannot write it");
    assert_string_equal(get("kept.c", NULL), "before");
    assert_false(exists("kept.h"));
    assert_refuses("convert room.txt -o ./room.txt", "also an input");
    assert_refuses("convert room.txt -o kept.h --format c", "two of the outputs");

    DIR *folder = opendir(".");
    assert_non_null(folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        assert_null(strstr(entry->d_name, ".tmp"));
    closedir(folder);
}

static void only_its_own_headers_are_replaced(void **state)
{
    (void)state;
    assert_refuses("convert cave.tmx -o Thud.c", "hides the library's");
    assert_refuses("hitbox tiles.png -o thud.c", "hides the library's");
    put("game.h", "int lives;\n");
    assert_refuses("convert cave.tmx -o game.c", "game.h: thud did not make this header");
    assert_string_equal(get("game.h", NULL), "int lives;\n");
    assert_false(exists("game.c"));
    assert_prints("convert cave.tmx -o again.c", "");
    assert_prints("convert room.txt -o again.c", "");
    assert_holds(get("again.h", NULL), "from room.txt");
}

int run_writer_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_its_own_headers_are_replaced),
        cmocka_unit_test(c_has_a_header_and_sorted_spawns),
        cmocka_unit_test(types_can_be_numbered_alike_in_every_level),
        cmocka_unit_test(names_become_distinct_identifiers),
        cmocka_unit_test(banks_hold_whole_bands),
        cmocka_unit_test(k30_what_is_too_big_names_the_limit),
        cmocka_unit_test(snes_files_keep_tile_numbers_and_attributes),
        cmocka_unit_test(snes_files_hold_kinds_when_there_are_no_tiles),
        cmocka_unit_test(snes_empty_cells_do_not_take_a_solid_tile_0),
        cmocka_unit_test(the_dependency_file_names_every_input),
        cmocka_unit_test(a_pipe_gets_the_source_and_no_header),
        cmocka_unit_test(a_failure_leaves_outputs_as_they_were),
    };
    return cmocka_run_group_tests_name("writer", tests, NULL, NULL);
}
