/* From a picture to a console's tiles, palettes and map entries. */
#ifndef TOOL_ART_TILING_H
#define TOOL_ART_TILING_H

#include "art/distinct.h"
#include "art/screens.h"
#include "picture/image.h"

enum { COLOUR_CLEAR = 0x8000, COLOUR_VALUES };

/* 8x8 pixels of a picture. Patches of different kinds never share a tile. */
typedef struct Patch {
    uint16_t colours[TILE_SIDE][TILE_SIDE];
    uint8_t kind;
    bool may_flip;
} Patch;

typedef struct Spot {
    int x, y;
} Spot;

/* What is to be shown, and within what limits. */
typedef struct Mosaic {
    const Screen *screen;
    const char *path;
    uint32_t backdrop;                /* 0xRRGGBB, behind whatever is clear */
    size_t first_tile, first_palette; /* those before are taken */

    /* For four greys: colours whose shade is given, and whether others go by brightness. */
    const uint32_t *named_colours;
    const uint8_t *named_shades;
    size_t named_count;
    bool merges_shades;

    Distinct patches;
    LIST(Spot) spots; /* where each was first seen */
} Mosaic;

Mosaic mosaic_make(const Screen *screen, const char *path, uint32_t backdrop);
/* The patch whose top-left pixel is there. Beyond the image it is clear. */
Patch mosaic_cut(const Mosaic *mosaic, const Image *image, Spot spot);
/* Returns its number. */
uint32_t mosaic_add(Mosaic *mosaic, const Patch *patch, Spot spot);

static inline const Patch *mosaic_patch(const Mosaic *mosaic, size_t number)
{
    return distinct_item(&mosaic->patches, number);
}

typedef struct Palettes {
    uint16_t colours[MOST_PALETTES][MOST_COLOURS]; /* counted from first_palette */
    size_t count;
    uint8_t *of_patch;
    uint8_t *shades; /* of each colour, where there are only shades; otherwise null */
    uint16_t backdrop;
} Palettes;

/* These two fail with the count, the limit and the place if the console cannot show it. */
Palettes palettes_choose(const Mosaic *mosaic);

typedef struct Tiling {
    Palettes palettes;
    size_t tile_count;
    Buffer tiles;      /* in the console's format */
    Buffer kinds;      /* a byte for each tile */
    uint16_t *entries; /* of the console's map, for each patch */
} Tiling;

Tiling tiling_make(const Mosaic *mosaic);

#endif
