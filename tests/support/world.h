/* A random level, held both as the model's plain array and in one of the library's layouts. */
#ifndef TESTS_WORLD_H
#define TESTS_WORLD_H

#include "model/model.h"

#define WORLD_SIDE 64
#define WORLD_CELLS (WORLD_SIDE * WORLD_SIDE)
#define WORLD_EDITS 24

/* The standard kinds are followed by six one-way floor slopes, in the order of the others, and the
 * same upside down. These spell them. */
#define WORLD_ONE_WAY_SLOPES "uvwxyzUVWXYZ"
#define WORLD_KINDS (THUD_KIND_USER + 12)

typedef struct World {
    ModelMap model;
    ThudKind kinds[WORLD_CELLS];
    ThudMap map;
    ThudLevel level;
    ThudU16 storage[WORLD_CELLS + WORLD_SIDE];
    ThudU8 metatiles[256 * 4];
    ThudBand bands[WORLD_SIDE];
    ThudEdit edits[WORLD_EDITS];
} World;

/* An empty world with solid edges. */
void world_init(World *world, int cols, int rows, int cell_w, int cell_h);

/* Fills `percent` of the cells with kinds drawn from `spelling`, as text levels spell them. */
void world_scatter(World *world, int percent, const char *spelling);

/* Lays rolling ground, and with `ceiling` a rolling roof, of slopes that join. */
void world_hills(World *world, bool ceiling);

/* Makes every floor slope one-way. */
void world_thin_hills(World *world);

/* Makes each edge solid, open or wrapping at random. */
void world_random_edges(World *world);

/* Stores the model's cells in a layout, in bands unless band_shift is negative, and opens them.
 * 16-bit entries use flip bits wherever they can. */
void world_open(World *world, int layout, int band_shift);

/* The kind that does the same when mirrored left to right, or top to bottom. */
ThudKind world_mirror_kind(ThudKind kind, bool vertical);

/* Opens `to` as the left-right mirror image of `from`. */
void world_mirror(World *to, const World *from);

#endif
