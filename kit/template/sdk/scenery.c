/* Draws a level of 8x8 cells from their kinds, a row or column at a time as the view moves. */
#include "device.h"
#include "level.h"

#if !THUD_DESKTOP && (THUD_CELL_W != 8 || THUD_CELL_H != 8 || THUD_LAYOUT != THUD_LAYOUT_BYTES)
#error "scenery.c draws cells of 8x8 pixels that are a byte each"
#endif

#define COLS (VIEW_W / 8 + 1)
#define ROWS (VIEW_H / 8 + 1)

enum { BLANK, BRICK, PLANK, SPIKES, LADDER, RISE, FALL, COIN, OTHER };

/* clang-format off */
const ThudU8 tile_bits[TILE_COUNT * 8] = {
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
    0xFE, 0xFE, 0xFE, 0x00, 0xEF, 0xEF, 0xEF, 0x00,
    0xFF, 0xFF, 0x42, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x10, 0x10, 0x38, 0x38, 0x7C, 0x7C, 0xFE,
    0x81, 0xFF, 0x81, 0x81, 0x81, 0xFF, 0x81, 0x81,
    0x01, 0x03, 0x07, 0x0F, 0x1F, 0x3F, 0x7F, 0xFF,
    0x80, 0xC0, 0xE0, 0xF0, 0xF8, 0xFC, 0xFE, 0xFF,
    0x00, 0x3C, 0x66, 0x5A, 0x5A, 0x66, 0x3C, 0x00,
    0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55, 0xAA, 0x55,
    0x00, 0x00, 0x0F, 0x1F, 0x3F, 0x3E, 0x3E, 0x3F,
    0x00, 0x00, 0xF0, 0xF8, 0xFC, 0xD4, 0xD4, 0xFC,
    0x3F, 0x3F, 0x3F, 0x1F, 0x0F, 0x0C, 0x0C, 0x0E,
    0xFC, 0x04, 0xFC, 0xF8, 0xF0, 0x30, 0x30, 0x38};
/* clang-format on */

ThudS16 view_x, view_y;

static ThudS16 left, top; /* the first cell that is drawn */
static ThudBool drawn;

/* In the order of the kinds, as `thud kinds` lists them. */
static const ThudU8 first_tiles[] = {BLANK, BRICK, PLANK, SPIKES, LADDER, LADDER,
                                     OTHER, OTHER, OTHER, RISE,   FALL};

static ThudU8 tile_for(ThudU8 kind)
{
    if (kind < sizeof first_tiles) return first_tiles[kind];
    return kind == THUD_KIND_COIN ? COIN : OTHER;
}

/* Reads the level's bytes in place, which is much quicker than thud_cell_kind() for each. */
static void draw_line(ThudS16 col, ThudS16 row, ThudBool down)
{
    const ThudU8 *cells = (const ThudU8 *)level.cells;
    ThudU16 at = (ThudU16)((ThudU16)row * LEVEL_COLS + (ThudU16)col);
    ThudU8 count, tile;

    for (count = down ? ROWS : COLS; count; count--) {
        tile = row >= LEVEL_ROWS ? BRICK : BLANK;
        if ((ThudU16)col < LEVEL_COLS && (ThudU16)row < LEVEL_ROWS) tile = tile_for(cells[at]);
        device_put((ThudU16)col, (ThudU16)row, tile);
        if (down) {
            row++;
            at += LEVEL_COLS;
        } else {
            col++;
            at++;
        }
    }
}

void console_begin(ThudU8 surround)
{
    (void)surround;
    drawn = 0;
    device_begin();
}

void console_scroll(ThudS16 x, ThudS16 y)
{
    const ThudS16 col = (ThudS16)(x >> 3), row = (ThudS16)(y >> 3);

    view_x = x;
    view_y = y;
    if (!drawn) {
        left = col;
        top = (ThudS16)(row - ROWS); /* so that every row scrolls in */
        drawn = 1;
    }
    while (left < col) draw_line((ThudS16)(left++ + COLS), top, 1);
    while (left > col) draw_line(--left, top, 1);
    while (top < row) draw_line(left, (ThudS16)(top++ + ROWS), 0);
    while (top > row) draw_line(left, --top, 0);
}

void console_sprite(const ThudBox *box, ThudU8 picture)
{
    device_hero((ThudS16)(box->x + (box->w >> 1) - 8 - view_x),
                (ThudS16)(box->y + box->h - 16 - view_y), picture & PICTURE_MIRRORED);
}
