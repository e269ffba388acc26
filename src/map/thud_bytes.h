/* A short cut for opening a map whose cells are plain bytes. */
#ifndef THUD_BYTES_H
#define THUD_BYTES_H

#include "thud_grid.h"

/* 1 where every map is plain bytes, and only portable C reads it. */
#if THUD_LAYOUT == THUD_LAYOUT_BYTES && THUD_CELL_W && !THUD_EDITS && !THUD_BANKS &&               \
    !THUD_KERNEL_READS_CELLS
#define THUD_PLAIN_BYTES 1
#else
#define THUD_PLAIN_BYTES 0
#endif

/* thud_level_init(), then open edges, then thud_map_open(): for a caller that keeps no map. */
void thud_bytes_open(ThudMap *map, const ThudU8 THUD_ROM *cells, ThudU16 cols, ThudU16 rows,
                     const ThudTrait THUD_ROM *traits, ThudU16 kinds, ThudSides open_edges);

#endif
