/* The level's own cells in each layout, for the portable readers. */
#ifndef THUD_STORED_H
#define THUD_STORED_H

#include "thud_grid.h"

/* The playground defines this, to show which cells are read. */
#ifndef THUD_CELL_READ
#define THUD_CELL_READ(col, row)
#endif

#define THUD_BYTE_AT(cells, index) (((const ThudU8 THUD_ROM *)(cells))[index])
#define THUD_WORD_AT(cells, index) (((const ThudU16 THUD_ROM *)(cells))[index])

/* Each layout's entry for a cell, given where its row starts. */
#define THUD_READ_BYTES(map, cells, start, col, row) THUD_BYTE_AT(cells, (start) + (col))
#define THUD_READ_WORDS(map, cells, start, col, row) THUD_WORD_AT(cells, (start) + (col))
#define THUD_READ_SCREENBLOCKS(map, cells, start, col, row)                                        \
    THUD_WORD_AT(cells, (start) + ((col)&31U) + (((col)&32U) << 5))
#define THUD_READ_BITS(map, cells, start, col, row)                                                \
    (((ThudIndex)THUD_WORD_AT(cells, (start) + ((ThudIndex)(col) >> 4)) >> ((col)&15U)) & 1U)
#define THUD_READ_METATILES(map, cells, start, col, row)                                           \
    ((map)->level.metatiles[((ThudIndex)THUD_BYTE_AT(cells, (start) + ((ThudIndex)(col) >> 1))     \
                             << 2) +                                                               \
                            (((row)&1U) << 1) + ((col)&1U)])

/* Which stored row holds a row of cells. */
#define THUD_SCREENBLOCK_ROW(map, row) ((row) + ((row) & ((map)->level.cols >> 1) & 32U))
#define THUD_METATILE_ROW(row) ((ThudIndex)(row) >> 1)

#if THUD_LAYOUT == THUD_LAYOUT_ANY
#define THUD_IS_LAYOUT(map, name) ((map)->level.layout == THUD_LAYOUT_##name)
#define THUD_READ(map, cells, start, col, row)                                                     \
    (THUD_IS_LAYOUT(map, BYTES)       ? THUD_READ_BYTES(map, cells, start, col, row)               \
     : THUD_IS_LAYOUT(map, WORDS)     ? THUD_READ_WORDS(map, cells, start, col, row)               \
     : THUD_IS_LAYOUT(map, BITS)      ? THUD_READ_BITS(map, cells, start, col, row)                \
     : THUD_IS_LAYOUT(map, METATILES) ? THUD_READ_METATILES(map, cells, start, col, row)           \
                                      : THUD_READ_SCREENBLOCKS(map, cells, start, col, row))
#define THUD_STORED_ROW(map, row)                                                                  \
    (THUD_IS_LAYOUT(map, METATILES)      ? THUD_METATILE_ROW(row)                                  \
     : THUD_IS_LAYOUT(map, SCREENBLOCKS) ? THUD_SCREENBLOCK_ROW(map, row)                          \
                                         : (row))
#elif THUD_LAYOUT == THUD_LAYOUT_SCREENBLOCKS
#define THUD_READ(map, cells, start, col, row) THUD_READ_SCREENBLOCKS(map, cells, start, col, row)
#define THUD_STORED_ROW(map, row) THUD_SCREENBLOCK_ROW(map, row)
#elif THUD_LAYOUT == THUD_LAYOUT_METATILES
#define THUD_READ(map, cells, start, col, row) THUD_READ_METATILES(map, cells, start, col, row)
#define THUD_STORED_ROW(map, row) THUD_METATILE_ROW(row)
#else
#if THUD_LAYOUT == THUD_LAYOUT_BYTES
#define THUD_READ(map, cells, start, col, row) THUD_READ_BYTES(map, cells, start, col, row)
#elif THUD_LAYOUT == THUD_LAYOUT_WORDS
#define THUD_READ(map, cells, start, col, row) THUD_READ_WORDS(map, cells, start, col, row)
#else
#define THUD_READ(map, cells, start, col, row) THUD_READ_BITS(map, cells, start, col, row)
#endif
#define THUD_STORED_ROW(map, row) (row)
#endif

/* Where a row of cells, a ThudU16, starts in its block of storage, in stored units. */
#if THUD_MAP_KEEPS_ROW_STARTS
#define THUD_ROW_START(map, row)                                                                   \
    (THUD_STORED_ROW(map, row) < (map)->near_rows                                                  \
         ? (ThudIndex)(map)->row_starts[(ThudU8)THUD_STORED_ROW(map, row)]                         \
         : (ThudIndex)THUD_STORED_ROW(map, row) * (map)->stride)
#else
#define THUD_ROW_START(map, row) ((ThudIndex)THUD_STORED_ROW(map, row) * (map)->stride)
#endif

/* What the level stores for a cell that is inside the map: a kind, and perhaps flip bits. */
ThudU16 thud_stored_entry(const ThudMap *map, ThudU16 col, ThudU16 row);

#define THUD_HAS_FLIPS                                                                             \
    (THUD_HAS_LAYOUT(THUD_LAYOUT_WORDS) || THUD_HAS_LAYOUT(THUD_LAYOUT_SCREENBLOCKS))

#if THUD_HAS_FLIPS
#define THUD_KIND_OF(map, entry) ((ThudKind)((entry) & (map)->level.kind_bits))
#define THUD_IS_FLIPPED(map, entry) ((entry) & ((map)->level.flip_x_bit | (map)->level.flip_y_bit))

/* A kind's trait, mirrored by an entry's flip bits. */
ThudTrait thud_flipped(const ThudMap *map, ThudTrait trait, ThudU16 entry);
#else
#define THUD_KIND_OF(map, entry) (entry)
#endif

#endif
