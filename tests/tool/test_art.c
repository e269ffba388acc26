#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <thud/traits.h>

#include "tool/harness.h"

enum { SHEET_TILES = 32, MOST_VALUES = 1 << 15 };

#define CLEAR 0U

/* Pixels of a sheet's tile as 0xAARRGGBB. */
typedef uint32_t Paint(int tile, int x, int y);

/* No two of its flips are alike. Colours have 5 bits a channel, so a console keeps them. */
static uint32_t greys(int tile, int x, int y)
{
    return 0xFF000000U | 0x505050U * (unsigned)((x + 2 * (y > 2) + (x * y > 9 * tile)) % 4);
}

/* 15 colours that its neighbour lacks, and some clear pixels. */
static uint32_t colourful(int tile, int x, int y)
{
    unsigned number = (unsigned)(x + 3 * y) % 16;
    return number ? 0xFF000000U | (unsigned)tile / 2 << 19 | number << 11 | 8 : CLEAR;
}

static uint32_t four_each(int tile, int x, int y)
{
    return greys(tile, x, y) ^ (unsigned)tile << 3;
}

static uint32_t numbered(int tile, int x, int y)
{
    return y == 0 && x < 5 ? (tile >> x & 1 ? 0xFFF8F8F8U : 0xFF000000U)
           : y < 2         ? 0xFF000000U
                           : CLEAR;
}

static uint32_t rainbow(int tile, int x, int y)
{
    return 0xFF000000U | (unsigned)tile << 19 | (unsigned)x << 13 | (unsigned)y << 5;
}

static void put_sheet(Paint *paint)
{
    static uint32_t pixels[8][SHEET_TILES * 8];
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = SHEET_TILES * 8,
                       .height = 8,
                       .format = PNG_FORMAT_BGRA};
    for (int y = 0; y < 8; y++)
        for (int x = 0; x < SHEET_TILES * 8; x++) pixels[y][x] = paint(x / 8, x % 8, y);
    assert_true(png_image_write_to_file(&image, "sheet.png", 0, pixels, 0, NULL));
}

/* Tile 0 is solid, tile 1 a slope and tile 2 a coin. Gid 101 is a marker. */
static void put_art(int cols, int rows, const char *layers)
{
    put("a.tmx",
        text_of("<map orientation='orthogonal' width='%d' height='%d' tilewidth='8' tileheight='8'>"
                "<tileset firstgid='1' name='sheet' tilewidth='8' tileheight='8'>"
                "<image source='sheet.png'/><tile id='0' type='solid'/>"
                "<tile id='1' type='slope-right'/><tile id='2' type='coin'/></tileset>"
                "<tileset firstgid='101' source='tiles.tsx'/>%s</map>",
                cols, rows, layers));
}

static char *counting(int count)
{
    char *cells = repeated(" ", (size_t)count * 4), *at = cells;
    for (int i = 1; i <= count; i++) at += sprintf(at, "%s%d", i > 1 ? "," : "", i);
    return cells;
}

/* Returns how many numbers an array of a.c has. */
static size_t read_array(const char *name, unsigned *values)
{
    const char *text = get("a.c", NULL), *at = text;
    do {
        at = strstr(at + 1, text_of(" a_%s[", name));
        assert_non_null(at);
    } while (at[strcspn(at, "=;")] != '=');
    size_t count = 0;
    at = strchr(at, '{') + 1;
    for (char *end; values[count] = (unsigned)strtoul(at, &end, 0), end != at; at = end + 1)
        count++;
    return count;
}

typedef struct Shown {
    const char *console;
    unsigned tiles[MOST_VALUES], map[MOST_VALUES], attributes[MOST_VALUES], palettes[MOST_VALUES];
} Shown;

/* As each console's manual has it. Returns 15 bits, or -1 for the backdrop. */
static int shown_colour(const Shown *shown, int at, int x, int y)
{
    unsigned entry = shown->map[at], index = 0;
    if (!strcmp(shown->console, "gba")) {
        x ^= entry & 0x400 ? 7 : 0;
        y ^= entry & 0x800 ? 7 : 0;
        index = shown->tiles[(entry & 0x3FF) * 16 + (unsigned)(y * 2 + x / 4)] >> x % 4 * 4 & 15;
        return index ? (int)shown->palettes[(entry >> 12) * 16 + index] : -1;
    }
    if (!strcmp(shown->console, "snes")) {
        x ^= entry & 0x4000 ? 7 : 0;
        y ^= entry & 0x8000 ? 7 : 0;
        for (int bit = 0; bit < 4; bit++)
            index |= (shown->tiles[(entry & 0x3FF) * 16 + (unsigned)(bit / 2 * 8 + y)] >>
                          (bit % 2 * 8 + 7 - x) &
                      1)
                     << bit;
        return index ? (int)shown->palettes[(entry >> 10 & 7) * 16 + index] : -1;
    }
    unsigned attributes = shown->attributes[at];
    x ^= attributes & 0x20 ? 7 : 0;
    y ^= attributes & 0x40 ? 7 : 0;
    for (int bit = 0; bit < 2; bit++)
        index |= (shown->tiles[entry * 16 + (unsigned)(y * 2 + bit)] >> (7 - x) & 1) << bit;
    return (int)shown->palettes[(attributes & 7) * 4 + index];
}

/* The map is one row of `cells`, and the console must show the sheet's own pixels. */
static void assert_console_shows(const char *console, const char *flags, Paint *paint,
                                 const uint32_t *cells, int count)
{
    static Shown shown;
    const char *csv = "";
    for (int i = 0; i < count; i++) csv = text_of("%s%s%u", csv, i ? "," : "", cells[i]);
    put_sheet(paint);
    put_art(count, 1, csv_layer("art", "", csv));
    thud(text_of("art a.tmx --console %s %s -o a.c", console, flags));
    assert_int_equal(result.status, 0);
    memset(&shown, 0, sizeof shown);
    shown.console = console;
    read_array("tiles", shown.tiles);
    read_array("palettes", shown.palettes);
    assert_int_equal(read_array(*flags ? "cells" : "map", shown.map), count);
    if (!strcmp(console, "gbc")) read_array("attributes", shown.attributes);
    for (int at = 0; at < count * 64; at++) {
        uint32_t cell = cells[at / 64];
        int x = at % 8, y = at / 8 % 8, got = shown_colour(&shown, at / 64, x, y);
        uint32_t pixel = paint((int)(cell & 0xFF) - 1, x ^ (cell & FLIPPED_X ? 7 : 0),
                               y ^ (cell & FLIPPED_Y ? 7 : 0));
        if (pixel != CLEAR && got < 0 && paint != colourful) got = (int)shown.palettes[0];
        assert_int_equal(got, pixel == CLEAR ? -1
                                             : (int)((pixel >> 19 & 31) | (pixel >> 11 & 31) << 5 |
                                                     (pixel >> 3 & 31) << 10));
    }
}

static const uint32_t flips[] = {4, 4 | FLIPPED_X, 4 | FLIPPED_Y, 4 | FLIPPED_X | FLIPPED_Y, 5, 4,
                                 9};

static void each_console_shows_the_same_pixels_with_no_tile_twice(void **state)
{
    (void)state;
    assert_console_shows("gb", "", greys, flips, 6);
    assert_holds(get("a.h", NULL), "A_TILE_COUNT 5\n");
    assert_console_shows("gbc", "", four_each, flips, 6);
    assert_holds(get("a.h", NULL), "A_TILE_COUNT 2\n#define A_PALETTE_COUNT 2\n");
    for (int snes = 0; snes < 2; snes++) {
        assert_console_shows(snes ? "snes" : "gba", "", greys, flips, 6);
        assert_holds(get("a.h", NULL), "A_TILE_COUNT 2\n#define A_PALETTE_COUNT 1\n");
        assert_console_shows(snes ? "snes" : "gba", "", colourful, flips, 7);
        assert_holds(get("a.h", NULL), "A_TILE_COUNT 1\n#define A_PALETTE_COUNT 3\n");
    }
}

static void one_map_has_a_trait_for_each_tile(void **state)
{
    (void)state;
    static unsigned cells[MOST_VALUES], traits[MOST_VALUES], kinds[MOST_VALUES];
    /* In `colourful`, the solid and the slope look alike, and so do the coin and tile 3. */
    static const uint32_t row[] = {2, 1, 2 | FLIPPED_X, 3, 4, 1 | FLIPPED_Y};
    static const unsigned wanted[] = {THUD_KIND_SLOPE_RIGHT, THUD_KIND_SOLID, THUD_KIND_SLOPE_LEFT,
                                      THUD_KIND_COIN,        THUD_KIND_EMPTY, THUD_KIND_SOLID};
    static const ThudTrait standard[] = {THUD_STANDARD_TRAITS};
    static const char *const consoles[] = {"gb", "gba", "snes"};
    for (int console = 0; console < 3; console++) {
        assert_console_shows(consoles[console], "--one-map", console ? colourful : greys, row, 6);
        read_array("cells", cells);
        assert_int_equal(read_array("traits", traits), read_array("kinds", kinds));
        for (int i = 0; i < 6; i++) {
            assert_int_equal(kinds[cells[i] & 0x3FF], wanted[i]);
            assert_int_equal(traits[cells[i] & 0x3FF], standard[wanted[i]]);
        }
        assert_int_equal(cells[0] & (console == 1 ? 0x0C00 : 0xC000), 0);
        assert_int_equal(cells[2] & (console == 1 ? 0x0C00 : 0xC000), 0);
    }
    assert_holds(get("a.c", NULL), "0x03FF, 0x4000, 0x8000, 8, 8, THUD_LAYOUT_WORDS");
}

static void too_much_is_refused_with_count_limit_and_place(void **state)
{
    (void)state;
    put_sheet(colourful);
    put_art(20, 1, csv_layer("art", "", counting(20)));
    assert_refuses("art a.tmx --console gb -o b.c",
                   "150 colours, and the limit on the Game Boy is 4");
    assert_refuses("art a.tmx --console snes -o b.c",
                   "10 palettes of 16, and the limit on the SNES is 8; the first tile past it is "
                   "at pixel 128,0");
    assert_false(exists("b.c") || exists("b.h"));
    thud("art a.tmx --console gb --shades -o b.c");
    assert_int_equal(result.status, 0);
    put_sheet(rainbow);
    assert_refuses("art a.tmx --console gba -o b.c",
                   "the tile at pixel 0,0 has 64 colours, and the limit on the GBA is 16");

    char *top = repeated(" ", 4096), *bottom = repeated(" ", 4096);
    for (int i = 0, at = 0, other = 0; i < 300; i++) {
        at += sprintf(top + at, "%s%d", i ? "," : "", i % 32 + 1);
        other += sprintf(bottom + other, "%s%u", i ? "," : "", (unsigned)(i / 32 + 1) | FLIPPED_Y);
    }
    put_sheet(numbered);
    put_art(20, 15, text_of("%s%s", csv_layer("a", "", top), csv_layer("b", "", bottom)));
    assert_refuses("art a.tmx --console gb -o b.c",
                   "300 different tiles of 8x8 px, and the limit on the Game Boy is 256; the first "
                   "past it is at pixel 128,96");
}

static int png_colour_type(const char *path)
{
    size_t size;
    return get(path, &size)[25];
}

static void the_png_is_the_visible_art_alone(void **state)
{
    (void)state;
    put_sheet(rainbow);
    put_art(2, 1,
            text_of("%s%s%s<objectgroup><object gid='9' x='0' y='8'/></objectgroup>",
                    csv_layer("art", "", text_of("4,%u", 5 | FLIPPED_D)),
                    csv_layer("notes", "visible='0'", "7,0"),
                    csv_layer("Collision", "", "101,101")));
    thud("art a.tmx -o a.png");
    assert_says("left out layer \"Collision\" as markers; --draw Collision shows it");
    assert_int_equal(png_colour_type("a.png"), PNG_COLOR_TYPE_PALETTE);
    assert_int_equal(png_pixel("a.png", 1, 2), rainbow(3, 1, 2) & 0xFFFFFF);
    assert_int_equal(png_pixel("a.png", 9, 2), rainbow(4, 2, 1) & 0xFFFFFF);
    thud("art a.tmx --draw notes --hide Collision -o a.png");
    assert_int_equal(png_pixel("a.png", 1, 2), rainbow(6, 1, 2) & 0xFFFFFF);

    put_art(4, 1, csv_layer("collision", "", counting(4)));
    thud("art a.tmx -o a.png");
    assert_int_equal(png_colour_type("a.png"), PNG_COLOR_TYPE_PALETTE);
    put_art(5, 1, csv_layer("art", "", counting(5)));
    thud("art a.tmx -o a.png");
    assert_int_equal(png_colour_type("a.png"), PNG_COLOR_TYPE_RGBA);

    put_art(1, 1, csv_layer("art", "", "40"));
    assert_refuses("art a.tmx -o a.png", "column 0, row 0: no image holds tile 39");
    assert_refuses("art room.txt -o a.png", "it has no art");
    assert_refuses("art a.tmx -o a.c", "--console");
    remove("sheet.png");
    assert_refuses("art a.tmx -o a.png", "cannot use the image \"sheet.png\": it was not found");
}

static void ldtk_auto_layers_stack_and_flip(void **state)
{
    (void)state;
    put_sheet(colourful);
    put("a.ldtk",
        "{\"defs\":{},\"levels\":[{\"identifier\":\"A\",\"pxWid\":16,\"pxHei\":8,"
        "\"layerInstances\":["
        "{\"__type\":\"IntGrid\",\"__identifier\":\"Collisions\",\"__gridSize\":8,\"__cWid\":2,"
        "\"__cHei\":1,\"intGridCsv\":[1,0],\"__tilesetRelPath\":\"sheet.png\",\"autoLayerTiles\":["
        "{\"px\":[0,0],\"src\":[16,0],\"f\":1},{\"px\":[0,0],\"src\":[32,0],\"f\":0},"
        "{\"px\":[8,0],\"src\":[48,0],\"f\":2}]}]}]}");
    thud("art a.ldtk -o a.png");
    assert_int_equal(png_pixel("a.png", 0, 0), colourful(2, 7, 0) & 0xFFFFFF);
    assert_int_equal(png_pixel("a.png", 1, 0), colourful(4, 1, 0) & 0xFFFFFF);
    assert_int_equal(png_pixel("a.png", 9, 1), colourful(6, 1, 6) & 0xFFFFFF);
}

static void a_starter_game_says_why_it_paints_from_kinds(void **state)
{
    (void)state;
    const char *paint = "art a.tmx --kit art-game/art/common.txt --console gb -o a.s";
    thud("new art-game --console gb");
    put_sheet(greys);
    put_art(3, 1, csv_layer("art", "", "1,3,4"));
    thud(paint);
    assert_null(strstr(result.messages, "painted"));
    put_sheet(colourful);
    thud(paint);
    assert_says("the Game Boy shows scenery painted from its kinds: the art has 30 colours");
    remove("sheet.png");
    thud(paint);
    assert_int_equal(result.status, 0);
    assert_says("painted from its kinds: cannot use the image \"sheet.png\"");

    put("bad.txt", "thud-art 1\r\ncolour . 000000 0\r\npictures 16 hero\r\n...x............\r\n");
    assert_refuses("art a.tmx --kit bad.txt -o b.h",
                   "bad.txt:4: pixel 4 of \"hero\" is not a colour");
}

static void any_layer_can_be_hidden_in_the_rooms_that_have_it(void **state)
{
    (void)state;
    const char *kit = "--kit sky-game/art/common.txt --console gb";
    thud("new sky-game --console gb");
    put_sheet(greys);
    put_art(2, 1, csv_layer("art", "", "1,0"));
    put("plain.tmx", get("a.tmx", NULL));
    put_art(2, 1,
            text_of("<imagelayer name='Sky'><image source='sheet.png'/></imagelayer>%s%s",
                    csv_layer("art", "", "1,0"), "<objectgroup name='things'/>"));
    assert_prints("art a.tmx -o a.png", "");
    assert_prints("art a.tmx --hide sky -o hidden.png", "");
    assert_prints("art plain.tmx -o plain.png", "");
    size_t size;
    const char *plain = get("plain.png", &size);
    assert_memory_not_equal(get("a.png", NULL), plain, 64);
    assert_memory_equal(get("hidden.png", NULL), plain, size);
    assert_refuses("art a.tmx --hide sea -o a.png",
                   "no layer \"sea\". The layers are:\n  Sky\n  art");

    put("twin.tmx", get("plain.tmx", NULL));
    assert_prints(text_of("art twin.tmx plain.tmx %s -o plain.s", kit), "");
    assert_prints(text_of("art a.tmx plain.tmx --hide Sky --objects things %s -o a.s", kit), "");
    assert_string_equal(get("a.s", NULL), get("plain.s", NULL));
    assert_refuses(text_of("art a.tmx plain.tmx --draw sea %s -o a.s", kit), "no layer \"sea\"");
}

static void nothing_that_was_given_is_passed_over(void **state)
{
    (void)state;
    static const char cut_short[] = "thud-art 1\n\0colour . 000000 0\n";
    put_bytes("bad.txt", cut_short, sizeof cut_short - 1);
    assert_refuses("art a.tmx --kit bad.txt -o b.h", "bad.txt: this is not a text file");
    put("bad.txt", text_of("thud-art 1\ncolour . 000000 0\npictures 16 big-bat Big_Bat\n%s",
                           repeated("................ ................\n", 16)));
    assert_refuses("art a.tmx --kit bad.txt -o b.h",
                   "bad.txt:3: \"Big_Bat\" would be a second PICTURE_BIG_BAT");

    assert_prints("art cave.tmx --shades --first-bank 3 -o a.png", "");
    assert_says("--shades has no effect on a PNG");
    assert_says("--first-bank has no effect on art without --kit");
    assert_refuses("art cave.tmx --console gb -o a.s", "-o FILE.c");
}

int run_art_tests(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_png_is_the_visible_art_alone),
        cmocka_unit_test(ldtk_auto_layers_stack_and_flip),
        cmocka_unit_test(each_console_shows_the_same_pixels_with_no_tile_twice),
        cmocka_unit_test(one_map_has_a_trait_for_each_tile),
        cmocka_unit_test(too_much_is_refused_with_count_limit_and_place),
        cmocka_unit_test(a_starter_game_says_why_it_paints_from_kinds),
        cmocka_unit_test(any_layer_can_be_hidden_in_the_rooms_that_have_it),
        cmocka_unit_test(nothing_that_was_given_is_passed_over),
    };
    return cmocka_run_group_tests_name("art", tests, NULL, NULL);
}
