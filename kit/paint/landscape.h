/* Draws a level from what its cells do, whatever their size, as a map of 8x8 tiles. */
#ifndef LANDSCAPE_H
#define LANDSCAPE_H

#include "art.h"
#include "thud/map.h"

enum { MAX_TILES = 256 };

/* art_tiles and art_map, as device.h describes them. */
typedef struct Landscape {
    Tile tiles[MAX_TILES];
    int tile_count;
    uint8_t *map; /* the caller frees it */
    int cols, rows;
} Landscape;

/* The size of the map, which is known before it is drawn. */
void landscape_measure(Landscape *landscape, const ThudMap *map);

void landscape_draw(Landscape *landscape, const ThudMap *map, const Art *art);

#endif
