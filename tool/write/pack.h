/* A level's cells in one of the library's layouts. */
#ifndef TOOL_PACK_H
#define TOOL_PACK_H

#include <thud/level.h>
#include <thud/spawn.h>

#include "level/level.h"

/* The GBA's, as thud_level_init() has them. */
enum { PACK_KIND_BITS = 0x03FF, PACK_FLIP_X_BIT = 0x0400, PACK_FLIP_Y_BIT = 0x0800 };

typedef struct Packed {
    const char *layout_name;
    int layout;
    int cols, rows; /* cells, after any padding */
    int unit_bytes; /* 1 or 2 */
    int row_shift;  /* a stored row is 2^row_shift rows of cells */
    size_t row_units, unit_count;
    uint16_t *units;
    Buffer metatiles;
} Packed;

/* `layout` is its name, or null for bytes. */
Packed pack_level(const Level *level, const char *layout);

/* The bytes used, in words. `tables` is all but the cells and the spawns. */
const char *pack_summary(const Level *level, const Packed *packed, size_t tables, size_t banks);

/* For the desktop's library to read. It points into memory that lasts as long as the command. */
ThudLevel pack_for_library(const Level *level, const char *layout);

#endif
