/* The one seam in front of storage. Layouts, banks, edits and edges are all behind it. */
#ifndef THUD_SCAN_H
#define THUD_SCAN_H

#include "thud_bits.h"
#include "thud_edit_store.h"
#include "thud_grid.h"

/* Shape bits of which every slope has at least one. A build without slopes sees none. */
#if THUD_SLOPES
#define THUD_ANY_SLOPE 0xC0
#else
#define THUD_ANY_SLOPE 0
#endif

/* The bits of a trait that this build sees. */
#define THUD_SHAPE_BITS (0xFF0FU | THUD_SLOPES * 0xF0U)

/* The zones of every cell under a box. */
ThudZones thud_zones_under(const ThudMap *map, const ThudBox THUD_FAR *box);

/* One cell's shape, as a body that passes those zones meets it. */
ThudU8 thud_shape(const ThudMap *map, ThudS16 col, ThudS16 row, ThudZones passes);

/* Returns a cell's kind, and unless `cell` is null fills it, wrapped into the map. */
ThudKind thud_report_cell(const ThudMap *map, ThudS16 col, ThudS16 row, ThudCell *cell);

/* Whether the `wanted` of thud_cells_find() is a set of zones, which are then its low byte. */
#define THUD_WANTS_ZONES(wanted) (((wanted)&0xFF00U) == THUD_IN_ZONES(0))

/* The height of a column: how far one pixel can fall, as the middle of a body's feet would. */
typedef struct ThudFall {
    ThudS16 x, y;     /* in */
    ThudZones passes; /* in */
    ThudU8 spread; /* in: 1 if the pixel to its right counts too, where that is in the same cell */
    ThudU8 limit;  /* in: the most pixels to fall */
    ThudU8 start;  /* out: the shape of the cell that it starts in */
    ThudU8 last;   /* out: that of the last cell read */
    ThudU8 gap;    /* out, if it lands: the pixels fallen */
    ThudCell ground; /* out, if it lands and `names_ground` is set: as thud_report_cell() */
    ThudBool names_ground;
} ThudFall;

/* Returns the shape of the cell that it lands on, or 0. */
ThudU8 thud_fall(ThudFall *fall, const ThudMap *map);

#if THUD_SLOPES
#define THUD_IS_FLOOR_SLOPE(shape) (((shape)&THUD_ANY_SLOPE) && !((shape)&THUD_SLOPE_CEILING))

/* The open pixels in column x of a slope cell, from its open side: 1 to the cell's height. */
ThudU16 thud_slope_depth(const ThudMap *map, ThudU8 shape, ThudS16 x);

/* Whether pixel x, y of a slope cell is solid. */
ThudBool thud_slope_solid(const ThudMap *map, ThudU8 shape, ThudS16 x, ThudS16 y);
#endif

#endif
