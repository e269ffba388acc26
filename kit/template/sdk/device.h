/* Between scenery.c and the file that calls the SDK. */
#ifndef DEVICE_H
#define DEVICE_H

#include "console.h"

/* Tiles of 8x8 pixels at one bit each, the leftmost in bit 7. The hero's four go across and then
 * down. */
#define HERO_TILE 9
#define TILE_COUNT (HERO_TILE + 4)
extern const ThudU8 tile_bits[TILE_COUNT * 8];

/* The world pixel at the top left of the screen. */
extern ThudS16 view_x, view_y;

/* Turns the screen off until the next console_frame(), and loads the tiles. */
void device_begin(void);

/* Sets one tile of the hardware's map, which wraps. */
void device_put(ThudU16 col, ThudU16 row, ThudU8 tile);

/* Puts the hero's top-left pixel at x, y of the screen. */
void device_hero(ThudS16 x, ThudS16 y, ThudBool mirrored);

#endif
