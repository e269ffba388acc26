/* The binary level's header, shared by the loader and the tool. Its words are in the file's byte
 * order. After it come the traits, the metatiles, the spawns and the cells. */
#ifndef THUD_BINARY_FORMAT_H
#define THUD_BINARY_FORMAT_H

#include "thud/base.h"

#define THUD_BINARY_VERSION 1
#define THUD_BINARY_ORDER_MARK 0x0102
#define THUD_BINARY_HAS_SLOPES 1
#define THUD_BINARY_SPAWN_BYTES 14

typedef struct ThudBinaryHeader {
    ThudU8 magic[4];
    ThudU8 version, flags;
    ThudU16 order_mark;
    ThudU16 cols, rows;
    ThudU16 kinds, metatile_count, spawn_count;
    ThudU8 cell_w, cell_h;
    ThudU8 layout, open_edges, wrapping_edges, spare;
} ThudBinaryHeader;

#define THUD_BINARY_HEADER_BYTES 24

#endif
