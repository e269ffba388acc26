/* Where Tiled draws a tile: offsets, render size, fill mode, scaling, flips and rotation. */
#ifndef TOOL_PLACEMENT_H
#define TOOL_PLACEMENT_H

#include "read/document.h"

typedef struct Bounds {
    double x, y, w, h;
} Bounds;

/* In a box of that size, whose top left is 0,0. `grid` gives the size of a tile that states none.
 */
Placement placement_in_box(TileRef ref, const Layer *grid, Point box);
/* In one of the layer's cells, from that cell's top left. */
Placement placement_in_cell(TileRef ref, const Layer *layer);

/* `part` is from 0 to 1 across and down the tile's picture. */
Point placement_point(const Placement *placement, Point part);
Bounds placement_bounds(const Placement *placement);
/* The FLIP_ bits that come nearest to it. */
unsigned placement_flips(const Placement *placement);
/* Whether its sides are level and upright. */
bool placement_is_square_on(const Placement *placement);

#endif
