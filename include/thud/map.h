/* An open level, and questions about its cells. Every coordinate is safe, however far outside. */
#ifndef THUD_MAP_H
#define THUD_MAP_H

#include "thud/box.h"
#include "thud/level.h"
#include "thud/map_fields.h"

THUD_BEGIN_C

#if THUD_EDITS
/* Room for one changed cell (edits.h). Its fields are private. */
typedef struct ThudEdit {
    ThudS16 col, row;
    ThudKind kind;
    ThudU8 next;
} ThudEdit;
#endif

/* clang-format off */
typedef struct ThudMap {
    THUD_MAP_FIRST_FIELDS  /* private */
    ThudU16 width, height; /* read-only: pixels */
    ThudLevel level;       /* read-only: a copy of what was opened */
    THUD_MAP_LAST_FIELDS   /* private */
    ThudU8 opening;        /* private: with THUD_DEBUG, differs each time that it is opened */
} ThudMap;
/* clang-format on */

typedef struct ThudCell {
    ThudS16 col, row;
    ThudKind kind;
} ThudCell;

/* Private: the options are in this symbol, so a game and a library that disagree fail to link. */
#define THUD_OPEN_NAME(w, h, l, s, e, b, k) THUD_OPEN_PASTE(w, h, l, s, e, b, k)
#define THUD_OPEN_PASTE(w, h, l, s, e, b, k) thud_map_open_##w##_##h##_##l##s##e##b##k
#define thud_map_open                                                                              \
    THUD_OPEN_NAME(THUD_CELL_W, THUD_CELL_H, THUD_LAYOUT, THUD_SLOPES, THUD_EDITS, THUD_BANKS,     \
                   THUD_KERNELS)

/* The level is copied, but not what it points to. After opening a map again, init or place each
 * body before it next moves there. */
void thud_map_open(ThudMap *map, const ThudLevel THUD_ROM *level);

/* The kind in a cell or at a pixel: THUD_KIND_OUTSIDE past an edge that does not wrap. */
ThudKind thud_cell_kind(const ThudMap *map, ThudS16 col, ThudS16 row);
ThudKind thud_kind_at(const ThudMap *map, ThudS16 x, ThudS16 y);

/* A cell's trait, flips applied. Past an edge it is THUD_SOLID or THUD_OPEN. */
ThudTrait thud_cell_trait(const ThudMap *map, ThudS16 col, ThudS16 row);

/* Pixel to cell, rounding down (x = -1 is column -1), and a cell's top-left pixel. */
ThudS16 thud_col_at(const ThudMap *map, ThudS16 x);
ThudS16 thud_row_at(const ThudMap *map, ThudS16 y);
ThudS16 thud_col_x(const ThudMap *map, ThudS16 col);
ThudS16 thud_row_y(const ThudMap *map, ThudS16 row);

/* row * cols + col, as wide as the CPU's int. THUD_NO_INDEX for a cell that is outside the map or
 * whose index does not fit. */
typedef unsigned int ThudIndex;
#define THUD_NO_INDEX ((ThudIndex)~0U)
ThudIndex thud_cell_index(const ThudMap *map, ThudS16 col, ThudS16 row);

/* The reverse. Returns zero, and leaves cell alone, if the map has no such index. */
ThudBool thud_index_cell(const ThudMap *map, ThudIndex index, ThudCell *cell);

/* Whether the area holds a pixel of a solid cell or of a slope's solid part. One-way cells do not
 * count, nor do cells in any of the zones `passes`. */
ThudBool thud_area_solid(const ThudMap *map, const ThudRect THUD_FAR *area, ThudZones passes);

/* Visits the cells under a box, row by row:
 *     for (thud_cells_begin(&cells, &map, &box); thud_cells_next(&cells, &map);) use(&cells.cell);
 * Cells may be edited on the way. */
typedef struct ThudCells {
    ThudCell cell;
    ThudS16 first_col, last_col, last_row; /* private */
} ThudCells;
void thud_cells_begin(ThudCells *cells, const ThudMap *map, const ThudBox THUD_FAR *box);
ThudBool thud_cells_next(ThudCells *cells, const ThudMap *map);

/* Goes on to the next of those cells that is `wanted`: a kind, or THUD_IN_ZONES() for any kind in
 * one of those zones. Returns zero when there are no more. */
#define THUD_IN_ZONES(zones) ((ThudKind)(0xFD00U | (ThudU16)(zones)))
ThudBool thud_cells_find(ThudCells *cells, const ThudMap *map, ThudKind wanted);

THUD_END_C

#endif
