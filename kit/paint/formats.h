/* How each console stores tiles, and how its assembler is told so. */
#ifndef FORMATS_H
#define FORMATS_H

#include <stdbool.h>
#include <stddef.h>

#include "art.h"

enum { MAX_TILE_BYTES = 32 };

typedef struct Format {
    const char *cpu;
    size_t tile_bytes;
    void (*encode)(uint8_t *bytes, const Tile *tile, const Art *art, bool sprite);
    bool tall_sprites;      /* a picture's tiles go down and then across, and may be narrow */
    const char *label;      /* printf formats: an exported name... */
    const char *data;       /* ...the section that C can read... */
    const char *bank;       /* ...one ROM bank, or null if the art is read in place... */
    const char *first_bank; /* ...and which bank the art starts in */
    size_t bank_bytes;      /* 0 if the art runs on from one bank into the next */
    size_t max_bytes;
} Format;

/* Null if no console has that CPU. */
const Format *format_for(const char *cpu);

#endif
