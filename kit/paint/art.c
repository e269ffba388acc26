#include "art.h"

#include <stdlib.h>
#include <string.h>

#include "lines.h"

static const char *const use_names[USE_COUNT] = {"glyphs", "scenery", "afloat", "standing",
                                                 "pictures"};

const Image *art_find(const Art *art, Use use, const char *name)
{
    for (const Image *image = art->images; image < art->images + art->image_count; image++)
        if (image->use == use && strcmp(image->name, name) == 0) return image;
    return NULL;
}

void art_stamp(Tile *tile, const Image *image, int x, int y)
{
    for (int row = 0; row < 8; row++)
        for (int col = 0; col < 8; col++)
            if (image->pixels[y + row][x + col])
                tile->pixels[row][col] = image->pixels[y + row][x + col];
}

static void read_colour(Art *art, const Lines *lines)
{
    size_t number = strcspn(art->characters, lines->words[1]);
    if (lines->words[1][1]) lines_fail(lines, "a colour's name is one character");
    if (number == ART_COLOURS) lines_fail(lines, "there is room for %d colours", ART_COLOURS);
    if (strspn(lines->words[2], "0123456789abcdefABCDEF") != 6 || lines->words[2][6])
        lines_fail(lines, "a colour is six hexadecimal digits");
    art->characters[number] = lines->words[1][0];
    art->rgb[number] = (uint32_t)strtoul(lines->words[2], NULL, 16);
    art->shades[number] = (uint8_t)lines_number(lines, 3, 0, 3);
}

static Image *begin_image(Art *art, const Lines *lines, Use use, const char *name)
{
    const Image *old = art_find(art, use, name);
    if (!old && art->image_count == MAX_IMAGES) lines_fail(lines, "there are too many images");
    Image *image = art->images + (old ? old - art->images : art->image_count++);
    *image = (Image){.use = use, .height = lines_number(lines, 1, 8, MAX_IMAGE_SIZE)};
    if (snprintf(image->name, sizeof image->name, "%s", name) >= (int)sizeof image->name)
        lines_fail(lines, "the name '%s' is too long", name);
    return image;
}

static void read_row(const Art *art, const Lines *lines, Image *image, int y, const char *word)
{
    int width = (int)strlen(word);
    if (y == 0) image->width = width;
    if (width != image->width || width > MAX_IMAGE_SIZE || width % 8 || image->height % 8)
        lines_fail(lines, "'%s' must be a rectangle of 8, 16, 24 or 32 pixels a side", image->name);
    if (image->use == USE_PICTURES && (width != image->height || width % 16))
        lines_fail(lines, "the picture '%s' must be 16x16 or 32x32", image->name);
    for (int x = 0; x < width; x++) {
        const char *colour = strchr(art->characters, word[x]);
        if (!colour) lines_fail(lines, "'%c' is not a colour", word[x]);
        image->pixels[y][x] = (uint8_t)(colour - art->characters);
    }
}

static void read_images(Art *art, Lines *lines, Use use)
{
    Image *images[MAX_WORDS];
    int count = lines->count - 2;
    if (count < 1) lines_fail(lines, "'%s' takes a height and names", use_names[use]);
    for (int i = 0; i < count; i++) images[i] = begin_image(art, lines, use, lines->words[i + 2]);
    for (int y = 0; y < images[0]->height; y++) {
        if (!lines_next(lines) || lines->count != count)
            lines_fail(lines, "expected a row of pixels for each of %d images", count);
        for (int i = 0; i < count; i++) read_row(art, lines, images[i], y, lines->words[i]);
    }
}

void art_read(Art *art, const char *path)
{
    Lines lines;
    for (lines_open(&lines, path, "thud-art"); lines_next(&lines);) {
        Use use = 0;
        while (use < USE_COUNT && strcmp(lines.words[0], use_names[use]) != 0) use++;
        if (use < USE_COUNT)
            read_images(art, &lines, use);
        else if (lines_match(&lines, "colour", 3))
            read_colour(art, &lines);
        else
            lines_fail(&lines, "unknown word '%s'", lines.words[0]);
    }
}
