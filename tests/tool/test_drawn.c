/* What the editor shows is what collides. */
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "tool/harness.h"

/* Tiles of 16x16: a block, a slope and a one-way floor by class, and a slope and an L by shape. */
enum { BLOCK, SLOPE, FLOOR, SHAPED_SLOPE, SHAPED_L, TILES, SIDE = 16 };

static bool is_drawn(int tile, int x, int y)
{
    if (tile == SLOPE || tile == SHAPED_SLOPE) return x + y >= SIDE - 1;
    if (tile == SHAPED_L) return x < 8 || y >= 8;
    return tile == BLOCK || y == 0;
}

static void put_tiles_image(void)
{
    static uint32_t pixels[SIDE][TILES * SIDE];
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = TILES * SIDE,
                       .height = SIDE,
                       .format = PNG_FORMAT_RGBA};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < TILES * SIDE; x++)
            pixels[y][x] = is_drawn(x / SIDE, x % SIDE, y) ? UINT32_MAX : 0;
    assert_true(png_image_write_to_file(&image, "drawn.png", 0, pixels, 0, NULL));
}

static char *tileset(int first, const char *attributes, int offset_x, int offset_y)
{
    return text_of(
        "<tileset firstgid='%d' name='t%d' tilewidth='16' tileheight='16' tilecount='5' "
        "columns='5' %s>"
        "<tileoffset x='%d' y='%d'/><image source='drawn.png' width='80' height='16'/>"
        "<tile id='0' type='solid'/><tile id='1' type='slope-right'/><tile id='2' type='one-way'/>"
        "<tile id='3'><objectgroup><object><polygon points='0,16 16,0 "
        "16,16'/></object></objectgroup></tile>"
        "<tile id='4'><objectgroup><object width='8' height='16'/><object x='8' y='8' width='8' "
        "height='8'/>"
        "</objectgroup></tile></tileset>\n",
        first, first, attributes, offset_x, offset_y);
}

/* Each tile has a plot of its own, wide enough for any offset, scale and turn. */
enum { PLOT = 20, PLOTS = 5, CELLS = PLOT * PLOTS };

static void put_random_map(void)
{
    static const char *const alignments[] = {"unspecified", "topleft", "center", "bottomright",
                                             "top"};
    static unsigned cells[CELLS][CELLS];
    FILE *file = fopen("drawn.tmx", "w");
    fprintf(file,
            "<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'>\n",
            CELLS, CELLS);
    for (int i = 0; i < 3; i++) {
        const char *alignment = text_of("objectalignment='%s'", alignments[random_between(0, 4)]);
        int offset_x = 8 * random_between(-1, 1), offset_y = 8 * random_between(-1, 1);
        fputs(tileset(1 + i * TILES, alignment, offset_x, offset_y), file);
    }
    memset(cells, 0, sizeof cells);
    fputs("<objectgroup name='props'>\n", file);
    for (int plot = 0; plot < PLOTS * PLOTS; plot++) {
        int col = plot % PLOTS * PLOT + PLOT / 2, row = plot / PLOTS * PLOT + PLOT / 2;
        int tile = random_between(0, TILES - 1), w = SIDE * random_between(1, 2),
            h = SIDE * random_between(1, 2);
        unsigned gid = (unsigned)(1 + tile + TILES * random_between(0, 2));
        if (plot % 2) {
            cells[row][col] = gid | (unsigned)random_between(0, 7) << 29;
            continue;
        }
        if (tile == SLOPE || tile == SHAPED_SLOPE) h = w;
        gid |= (unsigned)random_between(0, 3) << 30;
        fprintf(file, "<object gid='%u' x='%d' y='%d' width='%d' height='%d' rotation='%d'/>\n",
                gid, col * 8, row * 8, w, h, 90 * random_between(-1, 3));
    }
    fprintf(file, "</objectgroup><layer name='g' width='%d' height='%d'><data encoding='csv'>",
            CELLS, CELLS);
    for (int at = 0; at < CELLS * CELLS; at++)
        fprintf(file, "%s%u", at ? "," : "", cells[at / CELLS][at % CELLS]);
    fputs("</data></layer></map>\n", file);
    fclose(file);
}

/* A cell's kind, from whether the middle of each of its sides is painted. */
static char kind_drawn(const uint8_t *alpha, unsigned width, int col, int row)
{
    const uint8_t *cell = alpha + (size_t)row * 8 * width * 4 + (size_t)col * 8 * 4 + 3;
    unsigned sides = (cell[4 * width * 4] ? 1U : 0U) | (cell[(4 * width + 7) * 4] ? 2U : 0U) |
                     (cell[4 * 4] ? 4U : 0U) | (cell[(7 * width + 4) * 4] ? 8U : 0U);
    return ".][?=BA?_\\/????#"[sides];
}

static void tiles_collide_where_tmxrasterizer_draws_them(void **state)
{
    (void)state;
    put_tiles_image();
    random_seed(1);
    for (int trial = 0; trial < 8; trial++) {
        put_random_map();
        /* NOLINTNEXTLINE(cert-env33-c): a fixed command */
        assert_int_equal(system("QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing drawn.tmx "
                                "by-tiled.png 2>by-tiled.log"),
                         0);
        png_image image = {.version = PNG_IMAGE_VERSION};
        assert_true(png_image_begin_read_from_file(&image, "by-tiled.png"));
        assert_int_equal(image.width, CELLS * 8);
        image.format = PNG_FORMAT_RGBA;
        uint8_t *pixels = test_malloc(PNG_IMAGE_SIZE(image));
        assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));

        thud("convert drawn.tmx -q");
        assert_string_equal(result.messages, "");
        for (int row = 0; row < CELLS; row++)
            for (int col = 0; col < CELLS; col++) {
                char drawn = kind_drawn(pixels, image.width, col, row),
                     kind = result.out[row * (CELLS + 1) + col];
                if (drawn != kind)
                    fail_msg("map %d, column %d, row %d is '%c', but drawn as '%c'", trial, col,
                             row, kind, drawn);
            }
        test_free(pixels);
    }
}

static void put_drawn(int cols, int rows, int cell_w, const char *set, const char *body)
{
    put("a.tmx", text_of("<map width='%d' height='%d' tilewidth='%d' tileheight='8'>%s%s</map>",
                         cols, rows, cell_w, set, body));
}

/* Debian's tmxrasterizer is too old for these two. */
static void render_size_and_fill_mode(void **state)
{
    (void)state;
    put_drawn(2, 1, 32, tileset(1, "tilerendersize='grid'", 8, 0), csv_layer("g", "", "1,0"));
    assert_prints("convert a.tmx --cell 8", "..####..|");
    put_drawn(1, 1, 24, tileset(1, "tilerendersize='grid' fillmode='preserve-aspect-fit'", 0, 0),
              csv_layer("g", "", "2"));
    assert_prints("convert a.tmx", "./.|");
    put_drawn(6, 2, 8, tileset(1, "fillmode='preserve-aspect-fit'", 0, 0),
              "<objectgroup><object gid='1' y='16' width='48' height='16'/></objectgroup>");
    assert_prints("convert a.tmx", "..##..|..##..|");
}

static void a_stretched_slope_is_gentler(void **state)
{
    (void)state;
    put_drawn(2, 1, 8, tileset(1, "", 0, 0),
              "<objectgroup><object gid='2' y='8' width='16' height='8'/></objectgroup>");
    assert_prints("convert a.tmx", "ac|");
    assert_prints("convert a.tmx --kind one-way-slope-right=tiles:1 --format level",
                  "thud-level 1|cell 8x8|kind e one-way-slope-right slope-right+one-way|"
                  "kind f one-way-slope-low-right slope-low-right+one-way|"
                  "kind g one-way-slope-high-right slope-high-right+one-way|rows|fg|");
}

static void part_of_a_cell_gets_a_warning_and_any_keeps_to_cells(void **state)
{
    (void)state;
    put_drawn(3, 2, 8, tileset(1, "", 7, 0), csv_layer("g", "", "0,0,0,1,0,0"));
    assert_prints("convert a.tmx", ".##|.##|");
    assert_says(
        "warning: layer \"g\", column 0, row 1: tile 0 (solid) of \"t1\" is drawn across part");
    assert_prints("convert a.tmx --solid any", "...|#..|");
}

static void a_tile_object_with_a_type_stays_a_spawn(void **state)
{
    (void)state;
    put_drawn(4, 2, 8, tileset(1, "", 0, 0),
              "<objectgroup name='o'><object gid='5' y='16'/><object gid='5' type='bat' x='16' "
              "y='16'/></objectgroup>");
    assert_prints("convert a.tmx --format level",
                  "thud-level 1|cell 8x8|object bat 16 0 size=16x16|rows|#...|##..|");
    assert_says("tile objects of type \"bat\" are spawns");
    assert_prints("convert a.tmx --solid shapes", "#...|##..|");
    assert_prints("convert a.tmx --layer o --solid shapes", "#.#.|####|");
    assert_refuses("convert a.tmx --objects o", "cannot tell what is solid");
    assert_refuses("convert a.tmx --types o,bat", "cannot tell what is solid");
}

static void any_tile_of_an_ldtk_stack_collides(void **state)
{
    (void)state;
    put("a.ldtk",
        replaced(
            "{'defs':{'tilesets':[{'uid':1,'enumTags':[{'enumValueId':'Solid','tileIds':[0]}]}]},"
            "'levels':[{'pxWid':32,'pxHei':8,'layerInstances':[{'__type':'Tiles','__cWid':4,'__"
            "cHei':1,"
            "'__gridSize':8,'__tilesetDefUid':1,'gridTiles':[{'px':[0,0],'t':0},{'px':[0,0],'t':5},"
            "{'px':[8,0],'t':5},{'px':[8,0],'t':0},{'px':[8,0],'t':6},{'px':[16,0],'t':5},{'px':["
            "16,0],'t':6}]}]}]}",
            "'", "\""));
    assert_prints("convert a.ldtk", "##..|");
    assert_prints("convert a.ldtk --solid tiles:5", "###.|");
    put("a.ldtk", replaced(get("a.ldtk", NULL), "\"t\":6", "\"t\":null"));
    assert_refuses("convert a.ldtk", "\"t\" should be a number, not null");
}

static void put_lines(const char *objects)
{
    put_drawn(4, 3, 8, "", text_of("<objectgroup name='collision'>%s</objectgroup>", objects));
}

static void an_open_line_is_the_top_of_the_ground(void **state)
{
    (void)state;
    put_lines("<object y='16'><polyline points='0,0 8,-8 24,-8'/></object>");
    assert_prints("convert a.tmx", "....|/##.|###.|");
    put_lines("<object x='32' y='16'><polyline points='0,0 -8,-8 -24,-8'/></object>"
              "<object><polyline points='0,0 32,0'/></object>");
    assert_prints("convert a.tmx", "....|.##\\|.###|");
    put_lines("<object type='one-way' x='8' y='8'><polyline points='0,0 16,0'/></object>");
    assert_prints("convert a.tmx", "....|.==.|....|");
    put_lines("<object x='8'><polyline points='0,0 0,16'/></object>");
    assert_refuses("convert a.tmx", "the polyline at 8,0 has no inside");
}

static void a_map_can_be_drawn_larger_than_the_game(void **state)
{
    (void)state;
    put_map(
        2, 1, 24,
        text_of(
            "%s<objectgroup><object type='lift' x='6' y='9'><properties><property name='minx' "
            "value='30'/>"
            "<property name='arg1' value='30'/></properties><polyline points='0,0 9,12'/></object>"
            "<object type='solid' x='24' width='24' height='24'/></objectgroup>",
            "<layer name='slope-right'><data encoding='csv'>6,0</data></layer>"));
    assert_prints("convert a.tmx --shrink 3 --format level",
                  "thud-level 1|cell 8x8|object lift 2 3 size=3x4 arg0=10 arg1=30|rows|/#|");
    thud("convert a.tmx --shrink 3 --format c");
    assert_holds(result.out, "{{2, 3, 5}, {5, 7, 5}}");
    assert_refuses("convert a.tmx --shrink 5", "cannot have been drawn at 5 times");
}

int run_drawn_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_collide_where_tmxrasterizer_draws_them),
        cmocka_unit_test(render_size_and_fill_mode),
        cmocka_unit_test(a_stretched_slope_is_gentler),
        cmocka_unit_test(part_of_a_cell_gets_a_warning_and_any_keeps_to_cells),
        cmocka_unit_test(a_tile_object_with_a_type_stays_a_spawn),
        cmocka_unit_test(any_tile_of_an_ldtk_stack_collides),
        cmocka_unit_test(an_open_line_is_the_top_of_the_ground),
        cmocka_unit_test(a_map_can_be_drawn_larger_than_the_game),
    };
    return cmocka_run_group_tests_name("drawn", tests, NULL, NULL);
}
