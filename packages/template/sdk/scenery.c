/* Draws a level of 8x8 cells from their kinds, a row or column at a time as the view moves. */
#include "device.h"
#include "level.h"

#if !THUD_DESKTOP && (THUD_CELL_W != 8 || THUD_CELL_H != 8)
#error "scenery.c draws one tile of 8x8 pixels for each cell"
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

static ThudMap scenery;
static ThudS16 left, top; /* the first cell that is drawn */
static ThudBool drawn;

static ThudU8 tile_for(ThudKind kind)
{
    switch (kind) {
    case THUD_KIND_EMPTY:
        return BLANK;
    case THUD_KIND_SOLID:
    case THUD_KIND_OUTSIDE:
        return BRICK;
    case THUD_KIND_ONE_WAY:
        return PLANK;
    case THUD_KIND_DAMAGE:
        return SPIKES;
    case THUD_KIND_LADDER:
    case THUD_KIND_LADDER_TOP:
        return LADDER;
    case THUD_KIND_SLOPE_RIGHT:
        return RISE;
    case THUD_KIND_SLOPE_LEFT:
        return FALL;
    case THUD_KIND_COIN:
        return COIN;
    default:
        return OTHER;
    }
}

static void draw_cells(ThudS16 first_col, ThudS16 first_row, ThudU8 cols, ThudU8 rows)
{
    ThudS16 col, row;

    for (row = first_row; row < first_row + rows; row++)
        for (col = first_col; col < first_col + cols; col++)
            device_put((ThudU16)col, (ThudU16)row, tile_for(thud_cell_kind(&scenery, col, row)));
}

void console_begin(ThudU8 surround)
{
    (void)surround;
    thud_map_open(&scenery, &level);
    drawn = 0;
    device_begin();
}

void console_scroll(ThudS16 x, ThudS16 y)
{
    const ThudS16 col = thud_col_at(&scenery, x), row = thud_row_at(&scenery, y);

    view_x = x;
    view_y = y;
    if (!drawn) draw_cells(left = col, top = row, COLS, ROWS);
    drawn = 1;
    while (left < col) draw_cells((ThudS16)(left++ + COLS), top, 1, ROWS);
    while (left > col) draw_cells(--left, top, 1, ROWS);
    while (top < row) draw_cells(left, (ThudS16)(top++ + ROWS), COLS, 1);
    while (top > row) draw_cells(left, --top, COLS, 1);
}

void console_sprite(const ThudBox *box, ThudU8 picture)
{
    device_hero((ThudS16)(box->x + (box->w >> 1) - 8 - view_x),
                (ThudS16)(box->y + box->h - 16 - view_y), picture & PICTURE_MIRRORED);
}
