#include "art/sketches.h"

#include <string.h>

#include "base/arguments.h"
#include "base/text.h"

enum { MOST_SKETCHES = 256 };

typedef struct Lines {
    char *rest;
    Place place;
    Strings words;
} Lines;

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

/* Passes over blank lines and comments. Returns false at the end. */
static bool next_words(Lines *lines)
{
    for (const char *line; (line = next_line(&lines->rest, &lines->place));) {
        lines->words = split(line, " \t");
        if (lines->words.count && *lines->words.items[0] != ';') return true;
    }
    return false;
}

static int number_in(const Lines *lines, size_t word, int least, int most)
{
    int64_t number;
    const char *text = lines->words.items[word];
    if (!parse_integer(text, 10, &number) || number < least || number > most)
        fail(lines->place, "\"%s\" is not a whole number from %d to %d", text, least, most);
    return (int)number;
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
    book->shades[number] = (uint8_t)number_in(lines, 3, 0, 3);
}

/* Returns its index. */
static size_t begin_sketch(Sketchbook *book, const Lines *lines, Purpose purpose, const char *name)
{
    const Sketch *old = sketch_find(book, purpose, name);
    if (!old && book->sketches.count == MOST_SKETCHES)
        fail(lines->place, "there are more than the limit of %d images", MOST_SKETCHES);
    size_t index = old ? (size_t)(old - book->sketches.items) : book->sketches.count;
    if (!old) (void)PUSH(book->sketches);
    book->sketches.items[index] = (Sketch){.name = name,
                                           .purpose = purpose,
                                           .height = number_in(lines, 1, TILE_SIDE, LARGEST_SKETCH),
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
        if (!next_words(lines) || lines->words.count != count)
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
    Buffer text = file_read(inputs, path, COMMAND_LINE);
    text_decode(&text, path);
    Lines lines = {text.data, IN_FILE(path), {0}};
    book->path = path;
    if (!next_words(&lines) || lines.words.count != 2 ||
        strcmp(lines.words.items[0], "thud-art") != 0)
        fail(lines.place, "the file must start with \"thud-art 1\"");
    if (strcmp(lines.words.items[1], "1") != 0)
        fail(lines.place, "this is version %s, and only version 1 can be read",
             lines.words.items[1]);
    while (next_words(&lines)) {
        size_t keyword = CHOOSE(lines.place, "word", lines.words.items[0], keywords);
        if (keyword == PURPOSE_COUNT)
            read_colour(book, &lines);
        else
            read_sketches(book, &lines, (Purpose)keyword);
    }
}
