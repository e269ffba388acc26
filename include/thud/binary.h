/* Levels from `thud convert --format bin`, used where they lie. docs/formats.md has the format. */
#ifndef THUD_BINARY_H
#define THUD_BINARY_H

#include "thud/level.h"
#include "thud/spawn.h"

THUD_BEGIN_C

/* All of it points into the file's bytes, which must stay readable and unchanged. */
typedef struct ThudBinary {
    ThudLevel level; /* for thud_map_open() */
    const ThudSpawn THUD_ROM *spawns;
    ThudU16 spawn_count;
} ThudBinary;

#define THUD_BINARY_OK 0
#define THUD_BINARY_DAMAGED 1       /* not a level, cut short, or at odds with itself */
#define THUD_BINARY_WRONG_VERSION 2 /* from a later `thud` than this library */
#define THUD_BINARY_WRONG_ORDER 3   /* for a CPU of the other byte order: see --endian */
#define THUD_BINARY_WRONG_CONFIG 4  /* this build cannot read its cell size, layout or slopes */
#define THUD_BINARY_ODD_ADDRESS 5   /* only under GCC and Clang, whose CPUs may mind */

/* Returns one of the above, and fills `binary` only for THUD_BINARY_OK. `bytes` must be at an even
 * address. `size` counts them, and may be more than the level needs. It takes a step for each row,
 * and with metatiles one for each of those. */
ThudU8 thud_binary_open(ThudBinary *binary, const void THUD_ROM *bytes, unsigned int size);

THUD_END_C

#endif
