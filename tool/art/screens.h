/* How each console stores tiles, maps and colours. */
#ifndef TOOL_ART_SCREENS_H
#define TOOL_ART_SCREENS_H

#include "base/memory.h"

enum { TILE_SIDE = 8, TILE_PIXELS = TILE_SIDE * TILE_SIDE, MOST_PALETTES = 16, MOST_COLOURS = 16 };

/* Each pixel is a place in a palette. */
typedef struct Pattern {
    uint8_t pixels[TILE_SIDE][TILE_SIDE];
} Pattern;

typedef struct Screen {
    const char *name, *title;
    size_t tiles, palettes, colours; /* the most that a background has; colours to a palette */
    bool has_shades;                 /* its colours are four greys */
    bool has_clear;                  /* colour 0 of every palette is the backdrop */
    void (*encode)(Buffer *bytes, const Pattern *pattern);

    /* A map's entry. On the Game Boy Color its high byte is the attributes. */
    unsigned flip_x_bit, flip_y_bit, palette_shift, second_bank_bit;
} Screen;

/* Fails, and lists the names, if there is no such console. */
const Screen *screen_named(const char *name);

static inline bool screen_is_game_boy(const Screen *screen)
{
    return !screen->has_clear;
}

/* 5 bits each with red lowest, as all of them have it, from 0xRRGGBB and back. */
uint16_t colour_pack(uint32_t rgb);
uint32_t colour_unpack(uint16_t colour);

#endif
