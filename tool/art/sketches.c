#include "art/sketches.h"

#include <string.h>

#include "base/arguments.h"
#include "base/lines.h"
#include "base/text.h"

enum { MOST_SKETCHES = 256 };

const Sketch *sketch_find(const Sketchbook *book, Purpose purpose, const char *name)
{
    for (size_t i = 0; i < book->sketches.count; i++) {
        const Sketch *sketch = &book->sketches.items[i];
        if (sketch->purpose == purpose && !strcmp(sketch->name, name)) return sketch;
    }
    return NULL;
}

void sketch_stamp(Pattern *pattern, const Sketch *sketch, int x, int y)
{
    for (int row = 0; row < TILE_SIDE; row++)
        for (int col = 0; col < TILE_SIDE; col++)
            if (sketch->pixels[y + row][x + col])
                pattern->pixels[row][col] = sketch->pixels[y + row][x + col];
}

static void read_colour(Sketchbook *book, const Lines *lines)
{
    if (lines->words.count != 4 || lines->words.items[1][1])
        fail(lines->place, "\"colour\" takes one character, RRGGBB and a shade");
    size_t number = strcspn(book->characters, lines->words.items[1]);
    if (number == MOST_COLOURS) fail(lines->place, "there is room for %d colours", MOST_COLOURS);
    if (!parse_colour(lines->words.items[2], &book->rgb[number]))
        fail(lines->place, "a colour is six hexadecimal digits");
    book->characters[number] = *lines->words.items[1];
    book->shades[number] = (uint8_t)lines_number(lines, 3, 0, 3);
}

/* Returns its index. */
static size_t begin_sketch(Sketchbook *book, const Lines *lines, Purpose purpose, const char *name)
{
    const Sketch *old = sketch_find(book, purpose, name);
    if (!old && book->sketches.count == MOST_SKETCHES)
        fail(lines->place, "there are more than the limit of %d images", MOST_SKETCHES);
    size_t index = old ? (size_t)(old - book->sketches.items) : book->sketches.count;
    if (!old) (void)PUSH(book->sketches);
    book->sketches.items[index] =
        (Sketch){.name = name,
                 .purpose = purpose,
                 .height = lines_number(lines, 1, TILE_SIDE, LARGEST_SKETCH),
                 .place = lines->place};
    return index;
}

static void read_row(const Sketchbook *book, Place place, Sketch *sketch, int y, const char *word)
{
    int width = (int)strlen(word);
    if (y == 0) sketch->width = width;
    if (width != sketch->width || width > LARGEST_SKETCH || width % 8 || sketch->height % 8)
        fail(place, "\"%s\" must be a rectangle of 8, 16, 24 or 32 pixels a side", sketch->name);
    if (sketch->purpose == FOR_PICTURES && (width != sketch->height || width % 16))
        fail(place, "the picture \"%s\" must be 16x16 or 32x32", sketch->name);
    for (int x = 0; x < width; x++) {
        const char *colour = strchr(book->characters, word[x]);
        if (!colour) fail(place, "pixel %d of \"%s\" is not a colour", x + 1, sketch->name);
        sketch->pixels[y][x] = (uint8_t)(colour - book->characters);
    }
}

static void read_sketches(Sketchbook *book, Lines *lines, Purpose purpose)
{
    if (lines->words.count < 3)
        fail(lines->place, "\"%s\" takes a height and names", lines->words.items[0]);
    size_t count = lines->words.count - 2, *indices = allocate(count, sizeof *indices);
    for (size_t i = 0; i < count; i++)
        indices[i] = begin_sketch(book, lines, purpose, lines->words.items[i + 2]);
    for (int y = 0; y < book->sketches.items[*indices].height; y++) {
        if (!lines_next(lines) || lines->words.count != count)
            fail(lines->place, "expected a row of pixels for each of %zu images", count);
        for (size_t i = 0; i < count; i++)
            read_row(book, lines->place, &book->sketches.items[indices[i]], y,
                     lines->words.items[i]);
    }
}

void sketchbook_read(Sketchbook *book, Inputs *inputs, const char *path)
{
    static const char *const keywords[PURPOSE_COUNT + 1] = {"glyphs",   "scenery",  "afloat",
                                                            "standing", "pictures", "colour"};
    Lines lines = lines_open(inputs, path, "thud-art");
    book->path = path;
    while (lines_next(&lines)) {
        size_t keyword = CHOOSE(lines.place, "word", lines.words.items[0], keywords);
        if (keyword == PURPOSE_COUNT)
            read_colour(book, &lines);
        else
            read_sketches(book, &lines, (Purpose)keyword);
    }
}
