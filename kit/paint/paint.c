/* Turns a game's art, and the level that this program is linked with, into what a console shows.
 * Given a CPU it prints the assembly source that device.h describes. Given "header" it prints a
 * PICTURE_ number for each picture, and a MASK_ initialiser for each large one. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "device.h"
#include "fail.h"
#include "formats.h"
#include "landscape.h"

enum { FIRST_FREE_BANK = 2 };

extern const ThudLevel level;

typedef struct Output {
    const Format *format;
    int bank;         /* 0 outside the banks */
    size_t bank_used; /* bytes */
} Output;

static bool is_narrow(const Image *image)
{
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (image->pixels[y][x] && (x < 4 || x >= 12)) return false;
    return image->width == 16;
}

static void print_name(const char *prefix, const Image *image)
{
    printf("#define %s", prefix);
    for (const char *c = image->name; *c; c++) putchar(toupper((unsigned char)*c));
}

static void print_mask(const Image *image)
{
    print_name("MASK_", image);
    printf(" {");
    for (int y = 0; y < image->height; y++)
        for (int x = 0, bits = 0; x < image->width; x++) {
            bits = (bits << 1 | (image->pixels[y][x] != 0)) & 255;
            if (x % 8 == 7) printf("%d,", bits);
        }
    printf("}\n");
}

static void print_header(const Art *art)
{
    int number = 0;
    for (const Image *image = art->images; image < art->images + art->image_count; image++) {
        if (image->use != USE_PICTURES) continue;
        print_name("PICTURE_", image);
        printf(" %d\n", number | (is_narrow(image) ? PICTURE_NARROW : 0));
        if (image->width > 16) print_mask(image);
        number += image->width * image->height / 256;
    }
}

/* A large picture is its quarters: top left, top right, bottom left, bottom right. */
static void cut_sprites(Tile *tiles, const Art *art, const Format *format)
{
    int count = 0;
    for (const Image *image = art->images; image < art->images + art->image_count; image++) {
        int across = image->use == USE_PICTURES ? image->width / 16 : 0;
        int shift = format->tall_sprites && is_narrow(image) ? 4 : 0;
        for (int i = 0; i < across * across * 4; i++) {
            int right = format->tall_sprites ? i >> 1 & 1 : i & 1;
            int down = format->tall_sprites ? i & 1 : i >> 1 & 1;
            if (count == ART_PICTURES * 4) fail("there is room for %d pictures", ART_PICTURES);
            art_stamp(tiles + count++, image, i / 4 % across * 16 + right * 8 + shift,
                      i / 4 / across * 16 + down * 8);
        }
    }
}

static void put_bytes(Output *out, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0, in_line = 0; i < count; i++) {
        printf(in_line++ ? ",%d" : "\t.byte %d", bytes[i]);
        bool bank_full = out->bank && ++out->bank_used == out->format->bank_bytes;
        if (in_line < 32 && !bank_full && i + 1 < count) continue;
        in_line = 0;
        putchar('\n');
        if (!bank_full) continue;
        printf(out->format->bank, ++out->bank);
        out->bank_used = 0;
    }
}

static void put_word(Output *out, unsigned word)
{
    put_bytes(out, (uint8_t[]){(uint8_t)word, (uint8_t)(word >> 8)}, 2);
}

static void put_tiles(Output *out, const Tile *tiles, int count, const Art *art, bool sprites)
{
    uint8_t bytes[MAX_TILE_BYTES];
    for (int i = 0; i < count; i++) {
        out->format->encode(bytes, tiles + i, art, sprites);
        put_bytes(out, bytes, out->format->tile_bytes);
    }
}

static int first_free_bank(void)
{
    int bank = FIRST_FREE_BANK;
    for (int band = 0; level.bands && band <= (level.rows - 1) >> level.band_shift; band++)
        if (level.bands[band].bank >= bank) bank = level.bands[band].bank + 1;
    return bank;
}

static void print_assembly(const Art *art, const Format *format)
{
    static Landscape landscape;
    static Tile sprites[ART_PICTURES * 4];
    ThudMap map;
    thud_map_open(&map, &level);
    landscape_measure(&landscape, &map);
    size_t map_bytes = (size_t)landscape.cols * (size_t)landscape.rows;
    size_t other_bytes = (MAX_TILES + ART_PICTURES * 4) * format->tile_bytes +
                         (size_t)first_free_bank() * format->bank_bytes;
    if (map_bytes + other_bytes > format->max_bytes)
        fail("a picture of this level, %d by %d pixels, needs a %zu KB cartridge; %s has at most "
             "%zu KB",
             map.width, map.height, (map_bytes + other_bytes) / 1024, format->cpu,
             format->max_bytes / 1024);
    landscape_draw(&landscape, &map, art);
    cut_sprites(sprites, art, format);

    Output out = {.format = format};
    fputs(format->data, stdout);
    printf(format->label, "art_level");
    put_word(&out, (unsigned)landscape.cols);
    put_word(&out, map.width);
    put_word(&out, map.height);
    put_word(&out, (unsigned)(__builtin_ctz(level.cell_w) | __builtin_ctz(level.cell_h) << 8));
    printf(format->label, "art_palette");
    for (const uint32_t *rgb = art->rgb; rgb < art->rgb + ART_COLOURS; rgb++)
        put_word(&out, (*rgb >> 19 & 31) | (*rgb >> 11 & 31) << 5 | (*rgb >> 3 & 31) << 10);

    if (format->bank) {
        out.bank = first_free_bank();
        printf(format->first_bank, out.bank);
        printf(format->bank, out.bank);
    }
    printf(format->label, "art_tiles");
    put_tiles(&out, landscape.tiles, MAX_TILES, art, false);
    printf(format->label, "art_sprites");
    put_tiles(&out, sprites, ART_PICTURES * 4, art, true);
    printf(format->label, "art_map");
    put_bytes(&out, landscape.map, map_bytes);
    free(landscape.map);
}

int main(int argc, char **argv)
{
    static Art art;
    const Format *format = argc > 2 ? format_for(argv[1]) : NULL;
    if (argc <= 2 || (!format && strcmp(argv[1], "header") != 0))
        fail("usage: paint CPU|header ART...");
    for (int i = 2; i < argc; i++) art_read(&art, argv[i]);
    if (format)
        print_assembly(&art, format);
    else
        print_header(&art);
    close_or_fail(stdout, "standard output");
    return EXIT_SUCCESS;
}
