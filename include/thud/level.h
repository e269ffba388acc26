/* A level: where its cells are and how to read them. `thud convert` writes one as a constant, and
 * thud_level_init() describes a tile map that the game already has.
 *
 * Layouts, all row by row from the top:
 *   BYTES         a ThudU8 kind for each cell.
 *   WORDS         a ThudU16 for each cell: a kind under kind_bits, and two flip bits that mirror
 *                 its slope or one-way side.
 *   SCREENBLOCKS  WORDS in the GBA's blocks of 32x32; cols and rows are each 32 or 64.
 *   BITS          ThudU16s of 16 cells, the leftmost in bit 0; each row starts a new one. Kind 0
 *                 or 1.
 *   METATILES     a ThudU8 for each 2x2 cells, which picks four kinds from metatiles: top left,
 *                 top right, bottom left, bottom right. cols and rows count cells and are even. */
#ifndef THUD_LEVEL_H
#define THUD_LEVEL_H

#include "thud/traits.h"

THUD_BEGIN_C

/* The cells of 2^band_shift consecutive rows, in one ROM bank. */
typedef struct ThudBand {
    const void THUD_ROM *cells;
    ThudU8 bank;
} ThudBand;

/* Only cells can be banked. The level and its other tables must be readable at all times. */
typedef struct ThudLevel {
    const void THUD_ROM *cells;       /* unused when there are bands */
    const ThudTrait THUD_ROM *traits; /* null makes the first `kinds` kinds solid */
    const ThudU8 THUD_ROM *metatiles;
    const ThudBand THUD_ROM *bands;            /* null unless banked; needs THUD_BANKS */
    ThudU16 cols, rows;                        /* at least 1, and at most 32,767 px a side */
    ThudU16 kinds;                             /* entries in traits; any later kind is empty */
    ThudU16 kind_bits, flip_x_bit, flip_y_bit; /* masks for 16-bit entries */
    ThudU8 cell_w, cell_h;                     /* pixels */
    ThudU8 layout;                             /* a THUD_LAYOUT_ other than ANY */
    ThudU8 band_shift;                         /* 0 to 15; at least 1 for metatiles */
    ThudSides open_edges, wrapping_edges;      /* an edge in neither set is solid */
    ThudBool constant; /* non-zero promises that cells and traits change only through Thud, so
                          that bodies can remember what they have read */
} ThudLevel;

/* Describes the game's own map: this build's layout and cell size (bytes and 8x8 where those are
 * read from the level), the GBA's flip bits, solid edges, and not constant. Change any field before
 * thud_map_open(). With null traits, tiles 0 to kinds - 1 are solid and the rest are empty. */
void thud_level_init(ThudLevel *level, const void THUD_ROM *cells, ThudU16 cols, ThudU16 rows,
                     const ThudTrait THUD_ROM *traits, ThudU16 kinds);

/* The initialiser that generated C uses, version 1. Its arguments never change. */
#define THUD_LEVEL_V1(cells, traits, metatiles, bands, cols, rows, kinds, kind_bits, flip_x_bit,   \
                      flip_y_bit, cell_w, cell_h, layout, band_shift, open_edges, wrapping_edges)  \
    {                                                                                              \
        cells, traits, metatiles, bands, cols, rows, kinds, kind_bits, flip_x_bit, flip_y_bit,     \
            cell_w, cell_h, layout, band_shift, open_edges, wrapping_edges, 1                      \
    }

/* For #if: whether this build can read a level of that cell size and layout. */
#define THUD_CAN_READ(cell_w, cell_h, layout)                                                      \
    ((THUD_CELL_W == 0 || (THUD_CELL_W == (cell_w) && THUD_CELL_H == (cell_h))) &&                 \
     (THUD_LAYOUT == THUD_LAYOUT_ANY || THUD_LAYOUT == (layout)))

THUD_END_C

#endif
