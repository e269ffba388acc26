#define ZLIB_CONST
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "tool/harness.h"

#define CAVE                                                                                       \
    "thud-level 1|cell 8x8|edges top=open|object hero 9 18 size=6x6|object bat 32 8 size=8x8 "     \
    "arg0=3 arg1=-5|rows|......|H==...|H./\\^.|######|"

enum { SOLID = 1, LADDER, SLOPE, ONE_WAY, SPIKES, BAT, LOW_SLOPE, SHAPED_SLOPE };

static char *base64(const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *text = repeated("=", (size + 2) / 3 * 4);
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        unsigned pair =
            (unsigned)bytes[bit / 8] << 8 | (bit / 8 + 1 < size ? bytes[bit / 8 + 1] : 0);
        text[bit / 6] = digits[pair >> (10 - bit % 8) & 63];
    }
    return text;
}

static size_t deflated(const uint8_t *bytes, size_t size, uint8_t *into, int window_bits)
{
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size, .avail_out = 4096};
    stream.next_out = into;
    assert_int_equal(deflateInit2(&stream, 9, Z_DEFLATED, window_bits, 8, Z_DEFAULT_STRATEGY),
                     Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return stream.total_out;
}

/* A 3x1 map whose data is these bytes, packed and then cut short by `cut`. */
static void put_packed(const char *compression, const uint8_t *bytes, size_t size, size_t cut)
{
    uint8_t packed[4096];
    if (!strcmp(compression, "zstd"))
        size = ZSTD_compress(packed, sizeof packed, bytes, size, 1);
    else if (*compression)
        size = deflated(bytes, size, packed, *compression == 'g' ? 31 : 15);
    put_map(
        3, 1, 8,
        text_of("<layer name='g'><data encoding='base64' compression='%s'>\n %s\n</data></layer>",
                compression, base64(*compression ? packed : bytes, size - cut)));
}

static void put_objects(int cols, int rows, const char *layer, const char *objects)
{
    put_map(cols, rows, 8,
            text_of("%s<objectgroup name='%s'>%s</objectgroup>",
                    strcmp(layer, "collision")
                        ? csv_layer("g", "", repeated("1,", (size_t)cols * (size_t)rows))
                        : "",
                    layer, objects));
}

static void xml_and_json_give_one_level(void **state)
{
    (void)state;
    assert_prints("convert cave.tmx --format level", CAVE);
    assert_prints("convert cave.tmj --format level", CAVE);
    put("misnamed.csv", get("cave.tmj", NULL));
    assert_prints("convert misnamed.csv --format level", CAVE);
    assert_prints(
        "convert old.json --format level",
        "thud-level 1|cell 16x16|edges left=open,right=open,top=open,bottom=open|rows|#H.|");
}

static void every_encoding_and_compression(void **state)
{
    (void)state;
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    static const uint8_t cells[1 << 20] = {SOLID, 0, 0, 0, 0, 0, 0, 0, SLOPE, 0, 0, 0x80};
    for (size_t i = 0; i < 4; i++) {
        put_packed(compressions[i], cells, 12, 0);
        assert_prints("convert a.tmx", "#.\\|");
        put_packed(compressions[i], cells, 8, 0);
        assert_refuses("convert a.tmx", "a.tmx:3: layer \"g\" has only 2 cells");
        put_packed(compressions[i], cells, 12, 3);
        assert_refuses("convert a.tmx", "a.tmx:3: layer \"g\" has");
        put_packed(compressions[i], cells, i ? sizeof cells : 16, 0);
        assert_refuses("convert a.tmx", "more cells, where its size of 3x1 needs 3");
    }
    put_map(3, 1, 8, "<layer name='g'><data><tile gid='1'/><tile/><tile gid='2'/></data></layer>");
    assert_prints("convert a.tmx", "#.H|");
}

static void a_gid_belongs_to_the_last_tileset_that_starts_by_it(void **state)
{
    (void)state;
    put("b.tsj", "{\"type\":\"tileset\",\"name\":\"b\",\"tiles\":[{\"id\":90,\"type\":\"water\"},{"
                 "\"id\":0,\"class\":\"coin\"}]}");
    put_map(4, 1, 8,
            text_of("<tileset firstgid='9' source='b.tsj'/>%s", csv_layer("g", "", "1,9,99,10")));
    assert_prints("convert a.tmx", "#$~.|");
    assert_prints("convert a.tmx --solid tiles:b:0-1", ".#.#|");
    assert_prints("convert a.tmx --solid gids:10-", "..##|");
}

static void k30_flips_turn_slopes_and_one_way_cells(void **state)
{
    (void)state;
    static const struct {
        unsigned gid;
        const char *rows;
    } cases[] = {{SLOPE, "/\\AB/\\AB|"},
                 {SHAPED_SLOPE, "/\\AB/\\AB|"},
                 {ONE_WAY, "==__][][|"},
                 {SOLID, "########|"}};
    for (size_t i = 0; i < 4; i++) {
        const char *cells = "";
        /* The bit for hexagonal maps is set too, and must be ignored. */
        for (unsigned flips = 0; flips < 8; flips++)
            cells = text_of("%s%u,", cells,
                            cases[i].gid | 0x10000000U | (flips & 1 ? FLIPPED_X : 0) |
                                (flips & 2 ? FLIPPED_Y : 0) | (flips & 4 ? FLIPPED_D : 0));
        put_map(8, 1, 8, csv_layer("g", "", cells));
        assert_prints("convert a.tmx", cases[i].rows);
        assert_null(strstr(result.messages, "nearest"));
    }
    put_map(2, 1, 8,
            csv_layer("g", "", text_of("%u,%u", LOW_SLOPE | FLIPPED_X | FLIPPED_Y, FLIPPED_X)));
    assert_prints("convert a.tmx", "2.|");
}

static void k30_a_turn_that_has_no_kind_is_refused_by_place(void **state)
{
    (void)state;
    put_map(2, 2, 8, csv_layer("g", "", text_of("1,1,1,%u", LOW_SLOPE | FLIPPED_D)));
    assert_refuses("convert a.tmx",
                   "a.tmx:3: layer \"g\", column 1, row 1: tile 6 (slope-low-right)");
    put_map(
        1, 1, 8,
        text_of(
            "<tileset firstgid='9' tilewidth='8' tileheight='8'><tile id='0'><objectgroup><object>"
            "<polygon points='0,8 8,8 8,4'/></object></objectgroup></tile></tileset>%s",
            csv_layer("g", "", text_of("%u", 9 | FLIPPED_D))));
    assert_refuses("convert a.tmx", "column 0, row 0: tile 0 is turned a quarter");
}

static void k30_objects_land_where_the_editor_drew_them(void **state)
{
    (void)state;
    put_objects(
        4, 4, "o",
        text_of("<object gid='%u' x='8' y='24' width='16' height='16'/>"
                "<object type='turned' x='16' y='0' width='8' height='4' rotation='90'/>"
                "<object type='shape' x='20' y='20'><polygon points='0,0 -4,2 6,-3'/></object>"
                "<object type='round' x='20.6' y='1.4' width='6' height='4'><ellipse/></object>"
                "<object x='0' y='0' width='9' height='9'><text>note</text></object>",
                BAT | FLIPPED_X));
    thud("convert a.tmx --format level");
    assert_holds(result.out, "8x8\nobject bat 8 8 size=16x16 flip=x\nobject turned 12 0 size=4x8\n"
                             "object shape 16 17 size=10x5\nobject round 21 1 size=6x4\nrows");

    put_map(1, 1, 8,
            text_of("<tileset firstgid='9' tilewidth='8' tileheight='6' objectalignment='center'>"
                    "<tileoffset x='1' y='2'/></tileset>%s<objectgroup name='o'><object gid='9' "
                    "x='10' y='10'/></objectgroup>",
                    csv_layer("g", "", "1")));
    thud("convert a.tmx --format level");
    assert_holds(result.out, "object o 7 9 size=8x6\n");
}

static void a_template_has_a_tileset_of_its_own(void **state)
{
    (void)state;
    put("a.tmx", text_of("<map width='1' height='1' tilewidth='8' "
                         "tileheight='8'>%s<objectgroup><object template='bat.tx' x='1' y='9'/>"
                         "<object template='bat.tx' type='boss' x='2' y='20' width='16' "
                         "height='16'/></objectgroup></map>",
                         csv_layer("collision", "", "6")));
    thud("convert a.tmx --format level");
    assert_holds(
        result.out,
        "object bat 1 1 size=8x8 arg0=3 arg1=4\nobject boss 2 4 size=16x16 arg0=3 arg1=4\n");
}

static void an_infinite_map_is_cropped_and_its_objects_move(void **state)
{
    (void)state;
    assert_prints("convert endless.tmx --format level",
                  "thud-level 1|cell 8x8|object hero 6 6 arg0=2|rows|#H..|...#|");
    assert_says("cropped the infinite map to 4x2 cells");
    assert_prints("convert endless.tmx --layer sky --solid any", "##|");
}

static void offsets_add_up_and_must_be_whole_cells_apart(void **state)
{
    (void)state;
    const char *objects = "<objectgroup name='o' offsety='1'><object x='10' y='10'/></objectgroup>";
    put_map(2, 1, 8,
            text_of("<group name='up' offsetx='2'>%s</group>%s",
                    csv_layer("a", "offsetx='1'", "1,0"), objects));
    assert_prints("convert a.tmx --format level", "thud-level 1|cell 8x8|object o 7 11|rows|#.|");
    put_map(2, 1, 8,
            text_of("%s%s", csv_layer("a", "offsetx='3'", "1,0"),
                    csv_layer("b", "offsetx='-5'", "2,0")));
    assert_prints("convert a.tmx", "H#.|");
    put_map(2, 1, 8,
            text_of("%s%s", csv_layer("a", "", "1,0"), csv_layer("b", "offsety='4'", "0,2")));
    assert_refuses("convert a.tmx", "a.tmx:4: layer \"b\" is offset from layer \"a\" by 0,4 px");
    assert_prints("convert a.tmx --layer b --solid any", ".#|");
}

static void drawn_shapes_become_the_nearest_kind(void **state)
{
    (void)state;
    put_objects(
        6, 2, "collision",
        "<object x='0' y='8' width='12' height='8'/><object x='12' y='8' width='4' height='8'/>"
        "<object x='16' y='16'><polygon points='0,0 16,-8 16,0'/></object><object type='ladder' "
        "x='32' y='0' width='8' height='16'/>"
        "<object type='hero' x='4' y='4'><point/></object>");
    assert_prints("convert a.tmx --format level",
                  "thud-level 1|cell 8x8|object hero 4 4|rows|....H.|##acH.|");
    assert_null(strstr(result.messages, "warning"));

    put_objects(4, 1, "collision",
                "<object x='0' y='0' width='8' height='2'/><object x='8' y='0' width='14' "
                "height='8'/><object x='30' y='0' width='2' height='8'/>");
    assert_prints("convert a.tmx", "=##.|");
    assert_says("warning: layer \"collision\": objects are not exactly any kind in 3 cells");

    put_objects(2, 2, "collision",
                "<object type='slope-right'><polygon points='0,16 16,0 16,16'/></object>");
    assert_prints("convert a.tmx", "./|/#|");
    put_objects(2, 2, "collision", "<object type='slope-right' width='16' height='16'/>");
    assert_refuses("convert a.tmx", "the slope-right at 0,0 is turned or stretched");
}

static void a_big_tile_stands_on_its_cell(void **state)
{
    (void)state;
    put_map(3, 3, 8,
            text_of("<tileset firstgid='9' tilewidth='16' tileheight='16'><tile "
                    "id='0'><objectgroup><object x='0' y='0' width='16' height='8'/>"
                    "<object x='0' y='8' width='8' height='7'/></objectgroup></tile></tileset>%s",
                    csv_layer("g", "", "0,0,0,0,0,0,0,9,0")));
    assert_prints("convert a.tmx --solid shapes", "...|.##|.#.|");
    assert_says("column 1, row 2: tile 0 has a shape that is not exactly any kind, so the nearest, "
                "solid, was used");
    assert_prints("convert a.tmx --solid any", "...|...|.#.|");
    assert_says("collides only in the 8x8 cell");
}

static void other_orientations_are_refused_by_name(void **state)
{
    (void)state;
    static const char *const names[] = {"isometric", "staggered", "hexagonal", "oblique"};
    for (size_t i = 0; i < 4; i++) {
        put("a.tmx", replaced(get("cave.tmx", NULL), "orthogonal", names[i]));
        assert_refuses("convert a.tmx", text_of("a.tmx:2: the map is %s", names[i]));
    }
}

int run_tiled_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xml_and_json_give_one_level),
        cmocka_unit_test(every_encoding_and_compression),
        cmocka_unit_test(a_gid_belongs_to_the_last_tileset_that_starts_by_it),
        cmocka_unit_test(k30_flips_turn_slopes_and_one_way_cells),
        cmocka_unit_test(k30_a_turn_that_has_no_kind_is_refused_by_place),
        cmocka_unit_test(k30_objects_land_where_the_editor_drew_them),
        cmocka_unit_test(a_template_has_a_tileset_of_its_own),
        cmocka_unit_test(an_infinite_map_is_cropped_and_its_objects_move),
        cmocka_unit_test(offsets_add_up_and_must_be_whole_cells_apart),
        cmocka_unit_test(drawn_shapes_become_the_nearest_kind),
        cmocka_unit_test(a_big_tile_stands_on_its_cell),
        cmocka_unit_test(other_orientations_are_refused_by_name),
    };
    return cmocka_run_group_tests_name("tiled", tests, NULL, NULL);
}
