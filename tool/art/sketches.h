/* Pixel art as text: a starter game's font, sprites and stand-in scenery. docs/art.md has the
 * format. */
#ifndef TOOL_ART_SKETCHES_H
#define TOOL_ART_SKETCHES_H

#include "art/screens.h"
#include "base/files.h"

enum { LARGEST_SKETCH = 32 };

/* The colour of outlines and of the status line. */
enum { COLOUR_INK = 1 };

typedef enum Purpose {
    FOR_GLYPHS,   /* the status line's font; the name is the character */
    FOR_SCENERY,  /* covers the cells that it is named for */
    FOR_AFLOAT,   /* strewn over empty space */
    FOR_STANDING, /* strewn over flat ground */
    FOR_PICTURES, /* sprites, 16x16 or 32x32; a large one is four pictures and a pixel mask */
    PURPOSE_COUNT
} Purpose;

typedef struct Sketch {
    const char *name;
    Purpose purpose;
    int width, height;
    uint8_t pixels[LARGEST_SKETCH][LARGEST_SKETCH]; /* colour numbers */
    Place place;
} Sketch;

/* Start it zeroed. */
typedef struct Sketchbook {
    const char *path; /* of the last file */
    char characters[MOST_COLOURS + 1];
    uint32_t rgb[MOST_COLOURS];
    uint8_t shades[MOST_COLOURS];
    LIST(Sketch) sketches;
} Sketchbook;

/* Adds a file. Its colours and sketches replace earlier ones of their names. */
void sketchbook_read(Sketchbook *book, Inputs *inputs, const char *path);

/* Null if there is none. */
const Sketch *sketch_find(const Sketchbook *book, Purpose purpose, const char *name);

/* Draws the 8x8 pixels at x, y of a sketch over the pattern. */
void sketch_stamp(Pattern *pattern, const Sketch *sketch, int x, int y);

#endif
