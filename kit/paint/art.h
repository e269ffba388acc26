/* Pixel art as text. After the line `thud-art 1`:
 *
 *     colour CHARACTER RRGGBB SHADE   one of 16; SHADE is the Game Boy's, 0 (white) to 3
 *     USE HEIGHT NAME...              then HEIGHT lines, each with a word of pixels for each name
 *
 * The first colour is the backdrop, and is clear in every image. Sizes are multiples of 8, up to
 * 32. A later colour or image replaces an earlier one of its name. */
#ifndef ART_H
#define ART_H

#include <stdint.h>

enum { ART_COLOURS = 16, MAX_IMAGE_SIZE = 32, MAX_IMAGES = 160 };

typedef enum Use {
    USE_GLYPHS,   /* the status line's font; the name is the character */
    USE_SCENERY,  /* covers the cells that it is named for */
    USE_AFLOAT,   /* strewn over empty space */
    USE_STANDING, /* strewn over flat ground */
    USE_PICTURES, /* sprites, 16x16 or 32x32; a large one is four pictures and a pixel mask */
    USE_COUNT
} Use;

typedef struct Image {
    char name[32];
    Use use;
    int width, height;
    uint8_t pixels[MAX_IMAGE_SIZE][MAX_IMAGE_SIZE]; /* colour numbers */
} Image;

/* Start it zeroed. */
typedef struct Art {
    char characters[ART_COLOURS + 1];
    uint32_t rgb[ART_COLOURS];
    uint8_t shades[ART_COLOURS];
    Image images[MAX_IMAGES];
    int image_count;
} Art;

/* The colour of outlines and of the status line. */
enum { COLOUR_INK = 1 };

typedef struct Tile {
    uint8_t pixels[8][8];
} Tile;

/* Adds a file to the art. A bad one ends the program with its name, the line and the cause. */
void art_read(Art *art, const char *path);

/* Null if there is none. */
const Image *art_find(const Art *art, Use use, const char *name);

/* Draws the 8x8 pixels at x, y of an image over the tile. */
void art_stamp(Tile *tile, const Image *image, int x, int y);

#endif
