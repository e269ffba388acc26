/* The seam between the portable part of the console layer and each console's folder.
 *
 * A console implements the device_ functions, console_sprite() and console_note(), and has a
 * screen.h that defines SCREEN_W and SCREEN_H: the pixels of scenery that it can show. */
#ifndef DEVICE_H
#define DEVICE_H

#include "console.h"
#include "screen.h"

/* Tiles of 8x8 that the screen can touch. The hardware's map must hold at least these. */
#define SCREEN_COLS (SCREEN_W / 8 + 1)
#define SCREEN_ROWS (SCREEN_H / 8 + 1)

/* What `paint` makes of a game's art and level, in the console's own tile format:
 *   art_palette  16 colours of 15 bits, red lowest; colour 0 is the backdrop
 *   art_tiles    256 tiles; the first ART_GLYPHS are the font, from ' ' to 'Z'
 *   art_sprites  ART_PICTURES pictures of four tiles
 *   art_map      a tile for each 8x8 pixels of the level, row by row, with ART_MARGIN more tiles
 *                on every side. Tile ART_BLANK is the backdrop alone. */
#define ART_GLYPHS ('Z' - ' ' + 1)
#define ART_BLANK ART_GLYPHS
#define ART_PICTURES 32
#define ART_MARGIN 16
#define PICTURE_NUMBER 0x1F
#define PICTURE_NARROW 0x40 /* only its middle 8 columns are drawn on */

typedef struct ArtLevel {
    ThudU16 map_cols;                  /* of art_map, margins included */
    ThudS16 width, height;             /* of the level in pixels */
    ThudU8 cell_shift_x, cell_shift_y; /* log2 of the size of its cells */
} ArtLevel;
extern const ArtLevel art_level;

/* Kept by the portable part. */
extern ThudS16 screen_x, screen_y;          /* the world pixel at the screen's top left */
extern ThudU8 screen_surround;              /* a SURROUND_ */
extern ThudU8 status_tiles[STATUS_COLUMNS]; /* character - ' ' */
extern ThudU8 status_changed;               /* the device clears it */

/* Turns the screen off and loads the art. */
void device_begin(void);

/* Sets console_log.busy, and waits for a vertical blank to begin. While the screen is off, the wait
 * may be left to device_finish(). */
void device_wait(void);

/* Straight after device_wait(): shows the sprites drawn since the last call, the scroll position
 * and the status line. */
void device_show(void);

/* After device_show(), in any number. col and row count tiles of art_map, and the hardware's map
 * wraps: world pixel 0, 0 is at tile ART_MARGIN, ART_MARGIN. */
void device_paint_row(ThudU16 col, ThudU16 row);    /* SCREEN_COLS tiles of art_map, rightward */
void device_paint_column(ThudU16 col, ThudU16 row); /* SCREEN_ROWS tiles, downward */
void device_paint_blank(ThudU16 col, ThudU16 row);  /* one ART_BLANK */

/* Last: turns the screen on if it is off, and returns the PAD_ buttons that are held. */
ThudU8 device_finish(void);

/* Inside the portable part. */
void scenery_begin(void);
void scenery_update(void);

/* console_note(value) does this, and console_sprite() notes box->x and then box->y. */
#define HASH_STEP(hash, value) ((ThudU16)(((hash) << 1 | (hash) >> 15) + (ThudU16)(value)))

#endif
