#include "art/sprites.h"

#include "base/text.h"

/* As kit/console/device.h has them. */
enum { MOST_PICTURES = 32, PICTURE_NARROW = 0x40, PICTURE_SIDE = 16, PICTURE_TILES = 4 };

static bool is_narrow(const Sketch *sketch)
{
    for (int y = 0; y < sketch->height; y++)
        for (int x = 0; x < sketch->width; x++)
            if (sketch->pixels[y][x] && (x < 4 || x >= 12)) return false;
    return sketch->width == PICTURE_SIDE;
}

/* How many pictures a sketch is. It fails if they do not fit after `before` others. */
static int pictures_in(const Sketch *sketch, int before)
{
    int across = sketch->purpose == FOR_PICTURES ? sketch->width / PICTURE_SIDE : 0;
    if (before + across * across > MOST_PICTURES)
        fail(sketch->place, "\"%s\" is past the limit of %d pictures", sketch->name, MOST_PICTURES);
    return across * across;
}

static void print_mask(Buffer *text, const Sketch *sketch, const char *name)
{
    buffer_print(text, "#define MASK_%s {", name);
    for (int y = 0; y < sketch->height; y++)
        for (int x = 0, bits = 0; x < sketch->width; x++) {
            bits = (bits << 1 | (sketch->pixels[y][x] != 0)) & 255;
            if (x % 8 == 7) buffer_print(text, "%d,", bits);
        }
    buffer_print(text, "}\n");
}

Buffer sprites_header(const Sketchbook *book)
{
    Buffer text = {0};
    Strings names = {0};
    int number = 0;
    buffer_print(&text, "/* Made by thud. Do not edit. */\n");
    for (size_t i = 0; i < book->sketches.count; i++) {
        const Sketch *sketch = &book->sketches.items[i];
        int count = pictures_in(sketch, number);
        if (!count) continue;
        const char *name = upper_case(identifier_part(sketch->name));
        if (strings_have(&names, name))
            fail(sketch->place, "\"%s\" would be a second PICTURE_%s: rename it", sketch->name,
                 name);
        *PUSH(names) = name;
        buffer_print(&text, "#define PICTURE_%s %d\n", name,
                     number | (is_narrow(sketch) ? PICTURE_NARROW : 0));
        if (count > 1) print_mask(&text, sketch, name);
        number += count;
    }
    return text;
}

/* A large picture is its quarters: top left, top right, bottom left, bottom right. The Game Boy's
 * sprites are 8x16, so there a picture's tiles go down and then across. */
Buffer sprites_encode(const Kit *kit)
{
    Buffer tiles = {0};
    bool are_tall = screen_is_game_boy(kit->screen);
    int number = 0;
    for (size_t at = 0; at < kit->book.sketches.count; at++) {
        const Sketch *sketch = &kit->book.sketches.items[at];
        int count = pictures_in(sketch, number), shift = are_tall && is_narrow(sketch) ? 4 : 0;
        for (int i = 0; i < count * PICTURE_TILES; i++) {
            int right = are_tall ? i >> 1 & 1 : i & 1, down = are_tall ? i & 1 : i >> 1 & 1;
            Pattern pattern = {0};
            sketch_stamp(&pattern, sketch, i / 4 % 2 * PICTURE_SIDE + right * TILE_SIDE + shift,
                         i / 4 / 2 * PICTURE_SIDE + down * TILE_SIDE);
            kit_encode(kit, &tiles, &pattern, true);
        }
        number += count;
    }
    for (int i = number * PICTURE_TILES; i < MOST_PICTURES * PICTURE_TILES; i++)
        kit_encode(kit, &tiles, &(Pattern){0}, true);
    return tiles;
}
