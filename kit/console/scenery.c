/* Scrolls a level of any size through the hardware's small map, by painting each row and column of
 * tiles as it comes on screen. */
#include "device.h"

#define CHAINS 16 /* a power of two */
#define MAP_TILE(pixel) ((ThudU16)((pixel) + ART_MARGIN * 8) >> 3)

/* An erased cell, as tiles of art_map. Cells are chained by column and by row, so that painting a
 * strip looks at few of them. */
typedef struct Erased {
    ThudU16 col, row;
    struct Erased *next_in_column, *next_in_row;
} Erased;

ThudS16 screen_x, screen_y;

static ThudU16 left, top;            /* the first tile that the hardware's map holds */
static ThudS16 painted_x, painted_y; /* where the screen then was */
static ThudU8 painted;               /* zero until the scene's first frame */
static Erased erased[MAX_ERASED];
static Erased *by_column[CHAINS], *by_row[CHAINS];
static ThudU8 erased_count, erased_shown;
static ThudU8 cell_cols, cell_rows; /* tiles in a cell, at least 1 */

void scenery_begin(void)
{
    ThudU8 i;

    painted = erased_count = erased_shown = 0;
    for (i = 0; i < CHAINS; i++) by_column[i] = by_row[i] = 0;
    cell_cols = (ThudU8)(((1U << art_level.cell_shift_x) + 7) >> 3);
    cell_rows = (ThudU8)(((1U << art_level.cell_shift_y) + 7) >> 3);
}

#if SCREEN_W == VIEW_W && SCREEN_H == VIEW_H
void console_scroll(ThudS16 x, ThudS16 y)
{
    screen_x = x;
    screen_y = y;
}
#else
/* Centres the screen on the view, but shows the level rather than what lies outside it. */
static ThudS16 widen(ThudS16 view, ThudU16 extra, ThudS16 screen_size, ThudS16 level_size)
{
    ThudS16 screen, last;

    screen = (ThudS16)(view - (ThudS16)(extra / 2));
    if (screen_surround == SURROUND_DIMMED) return screen;
    last = (ThudS16)(level_size - screen_size);
    if (last < 0) return (ThudS16)(0 - (ThudS16)((ThudU16)-last / 2));
    if (screen > last) return last;
    return (ThudS16)(screen < 0 ? 0 : screen);
}

void console_scroll(ThudS16 x, ThudS16 y)
{
    screen_x = widen(x, SCREEN_W - VIEW_W, SCREEN_W, art_level.width);
    screen_y = widen(y, SCREEN_H - VIEW_H, SCREEN_H, art_level.height);
}
#endif

void console_erase(ThudS16 col, ThudS16 row)
{
    Erased *cell, **chain;

    if (erased_count == MAX_ERASED) return;
    cell = erased + erased_count++;
    cell->col = MAP_TILE((ThudU16)col << art_level.cell_shift_x);
    cell->row = MAP_TILE((ThudU16)row << art_level.cell_shift_y);
    chain = by_column + (cell->col & (CHAINS - 1));
    cell->next_in_column = *chain;
    *chain = cell;
    chain = by_row + (cell->row & (CHAINS - 1));
    cell->next_in_row = *chain;
    *chain = cell;
}

/* Blanks as much of the cell as the hardware's map holds. */
static void blank(const Erased *cell)
{
    static ThudU16 col, row; /* statics are much the faster on 8-bit CPUs */
    static ThudU8 cols, rows;

    for (col = cell->col, cols = cell_cols; cols; col++, cols--) {
        if ((ThudU16)(col - left) >= SCREEN_COLS) continue;
        for (row = cell->row, rows = cell_rows; rows; row++, rows--)
            if ((ThudU16)(row - top) < SCREEN_ROWS) device_paint_blank(col, row);
    }
}

static void paint_column(ThudU16 col)
{
    const Erased *cell;

    device_paint_column(col, top);
    cell = by_column[(ThudU8)col & (ThudU8)(0 - cell_cols) & (CHAINS - 1)];
    for (; cell; cell = cell->next_in_column) blank(cell);
}

static void paint_row(ThudU16 row)
{
    const Erased *cell;

    device_paint_row(left, row);
    cell = by_row[(ThudU8)row & (ThudU8)(0 - cell_rows) & (CHAINS - 1)];
    for (; cell; cell = cell->next_in_row) blank(cell);
}

static void follow_screen(void)
{
    static ThudU16 col, row;

    painted_x = screen_x;
    painted_y = screen_y;
    col = MAP_TILE(screen_x);
    row = MAP_TILE(screen_y);
    if (!painted) {
        left = col;
        top = (ThudU16)(row + SCREEN_ROWS); /* as if scrolling up by a whole screen */
        painted = 1;
    }
    while (top < row) paint_row((ThudU16)(++top + SCREEN_ROWS - 1));
    while (top != row) paint_row(--top);
    /* Columns come second: they are painted downward, and so keep ahead of the screen. */
    while (left < col) paint_column((ThudU16)(++left + SCREEN_COLS - 1));
    while (left != col) paint_column(--left);
}

void scenery_update(void)
{
    if (!painted || (screen_x ^ painted_x) & ~7 || (screen_y ^ painted_y) & ~7) follow_screen();
    while (erased_shown != erased_count) blank(erased + erased_shown++);
}
