/* The seam between the portable part of the console layer and each console's folder.
 *
 * A console implements the device_ functions, console_sprite(), console_picture() and
 * console_note(), and has a screen.h. That defines SCREEN_W and SCREEN_H, the pixels of scenery
 * that it can show, and the type ArtAddress, which can reach any part of the cartridge. */
#ifndef DEVICE_H
#define DEVICE_H

#include "console.h"
#include "screen.h"

/* A slow console shows each frame from its vertical blank interrupt, so that the game can work on.
 * It takes vblank_handler for that. */
#ifndef SCREEN_INTERRUPTS
#define SCREEN_INTERRUPTS 0
#endif

/* If it can also paint while the screen is drawn, it does so in the frames that have time for it.
 * Its screen.h defines SCREEN_HAS_TIME(), and so many spare tiles on every side of the screen. */
#ifndef SCREEN_SPARE
#define SCREEN_SPARE 0
#endif

/* Tiles of 8x8 that the screen can touch, and the spare ones. The hardware's map must hold these.
 */
#define SCREEN_COLS (SCREEN_W / 8 + 1 + 2 * SCREEN_SPARE)
#define SCREEN_ROWS (SCREEN_H / 8 + 1 + 2 * SCREEN_SPARE)

/* `thud art --kit` makes, in the console's own formats:
 *   art_sprites  ART_PICTURES pictures of four tiles
 *   art_rooms    an ArtLevel for each room */
#define ART_GLYPHS ('Z' - ' ' + 1)
#define ART_BLANK ART_GLYPHS
#define ART_PICTURES 32
#define ART_MARGIN 16 /* tiles on every side of a room, which its picture may leave out */
#ifndef ART_STORED_MARGIN
#define ART_STORED_MARGIN ART_MARGIN
#endif
#define PICTURE_NUMBER 0x1F
#define PICTURE_NARROW 0x40 /* only its middle 8 columns are drawn on */

typedef struct ArtLevel {
    ThudU16 map_cols, map_rows;        /* tiles in its picture, any margins included */
    ThudS16 width, height;             /* of the level in pixels */
    ThudU8 cell_shift_x, cell_shift_y; /* log2 of the size of its cells */

    /* Later rows of the map: the picture again with every cell emptied, or 0 if there is none; and
     * a cell's worth of tiles for each of `kinds` kinds, end to end. */
    ThudU16 emptied_row, looks_row, kinds;

    ThudU16 palette_bytes, tile_bytes;
    ArtAddress palettes; /* of 16 colours, and none on the Game Boy; the sprites use the first */
    ArtAddress tiles;    /* the font from ' ' to 'Z', then ART_BLANK, which is the backdrop alone */
    ArtAddress map;      /* row by row: bytes on the Game Boy, and otherwise words */
} ArtLevel;

/* Kept by the portable part. */
extern ArtLevel art_level;
extern ThudU16 device_tile;                 /* an entry of the hardware's map */
extern ThudS16 screen_x, screen_y;          /* the world pixel at the screen's top left */
extern ThudU8 screen_surround;              /* a SURROUND_ */
extern ThudU8 status_tiles[STATUS_COLUMNS]; /* character - ' ' */
extern ThudU8 status_changed;               /* the device clears it */

/* Turns the screen off, copies art_rooms[console_room] to art_level and loads its art. */
void device_begin(void);

/* With SCREEN_INTERRUPTS: sets console_log.drawn and counts the frame. The next interrupt does the
 * work of device_show(), and without SCREEN_SPARE calls scenery_update(). */
void device_offer(void);

/* Sets console_log.busy, and waits for a vertical blank to begin, or for the frame on offer to have
 * been shown. While the screen is off, the wait may be left to device_finish(). */
void device_wait(void);

/* Straight after device_wait(): shows the sprites drawn since the last call, the scroll position
 * and the status line. */
void device_show(void);

/* After device_show(), or with SCREEN_SPARE at any time. col and row count tiles of the room's map,
 * and the hardware's map wraps: world pixel 0, 0 is at tile ART_MARGIN, ART_MARGIN. */
void device_paint_row(ThudU16 col, ThudU16 row);    /* SCREEN_COLS tiles, rightward */
void device_paint_column(ThudU16 col, ThudU16 row); /* SCREEN_ROWS tiles, downward */
void device_paint_tile(ThudU16 col, ThudU16 row);   /* device_tile, in that one place */

/* At any time: sets device_tile to entry row * map_cols + col of the map as it is stored. */
void device_fetch_tile(ThudU16 col, ThudU16 row);

/* Last: turns the screen on if it is off, and returns the PAD_ buttons that are held. */
ThudU8 device_finish(void);

/* Inside the portable part. */
void scenery_begin(void);
void scenery_prepare(void); /* before the vertical blank */
void scenery_update(void);
extern ThudBool scenery_overflowed; /* there are too many changes, so it reads the map's own list */

/* console_note(value) does this, and console_sprite() notes box->x and then box->y. */
#define HASH_STEP(hash, value) ((ThudU16)(((hash) << 1 | (hash) >> 15) + (ThudU16)(value)))

#endif
