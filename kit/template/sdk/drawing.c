/* The part of device.h that is the same for every SDK. Here a room's map has no margin. */
#include "sdk.h"

volatile unsigned char monitor_port[2];
ThudU8 sprites_drawn;

#define OUTSIDE 0 /* the font's space */

static void paint_strip(ThudU16 col, ThudU16 row, ThudBool down)
{
    static ThudU16 x, y; /* statics are much the faster on 8-bit CPUs */
    static ThudU8 count;
    static unsigned at;

    x = (ThudU16)(col - ART_MARGIN);
    y = (ThudU16)(row - ART_MARGIN);
    at = (unsigned)((ThudS16)y * (int)art_level.map_cols + (ThudS16)x);
    ART_OPEN();
    for (count = down ? SCREEN_ROWS : SCREEN_COLS; count; count--) {
        device_put((ThudU16)(x + ART_MARGIN), (ThudU16)(y + ART_MARGIN),
                   x < art_level.map_cols && y < art_level.map_rows
                       ? ((const ArtEntry *)art_level.map)[at]
                       : OUTSIDE);
        if (down) {
            y++;
            at += art_level.map_cols;
        } else {
            x++;
            at++;
        }
    }
    ART_CLOSE();
}

void device_paint_row(ThudU16 col, ThudU16 row)
{
    paint_strip(col, row, 0);
}

void device_paint_column(ThudU16 col, ThudU16 row)
{
    paint_strip(col, row, 1);
}

void device_paint_tile(ThudU16 col, ThudU16 row)
{
    device_put(col, row, (ArtEntry)device_tile);
}

void device_fetch_tile(ThudU16 col, ThudU16 row)
{
    ART_OPEN();
    device_tile = ((const ArtEntry *)art_level.map)[(unsigned)row * art_level.map_cols + col];
    ART_CLOSE();
}

void console_note(ThudU16 value)
{
    console_log.hash = HASH_STEP(console_log.hash, value);
}

void console_picture(const ThudBox *box, ThudU8 picture)
{
    const ThudS16 x = (ThudS16)(box->x + (box->w >> 1) - 8 - screen_x);
    const ThudS16 y = (ThudS16)(box->y + box->h - 16 - screen_y);

    if (x > -16 && x < SCREEN_W && y > -16 && y < SCREEN_H) device_sprite(x, y, picture);
}

void console_sprite(const ThudBox *box, ThudU8 picture)
{
    console_note((ThudU16)box->x);
    console_note((ThudU16)box->y);
    console_picture(box, picture);
}
