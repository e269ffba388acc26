/* Scrolls a level of any size through the hardware's small map, by painting each row and column of
 * tiles as it comes on screen. */
#include "device.h"
#include "thud/edits.h"

#define CHAINS 16 /* a power of two */
#define UNSTORED (ART_MARGIN - ART_STORED_MARGIN)
#define MAP_TILE(pixel) ((ThudU16)((pixel) + ART_MARGIN * 8) >> 3)

/* A cell that looks other than as it was drawn. col and row are its first tile's. Cells are chained
 * by column and by row, so that painting a strip looks at few of them. */
typedef struct Changed {
    ThudU16 col, row;
    ThudU16 tile; /* its first, which on most levels is its only one */
    struct Changed *next_in_column, *next_in_row;
    ThudKind kind;
} Changed;
#define AS_DRAWN THUD_KIND_OUTSIDE

ArtLevel art_level;
ThudU16 device_tile;
ThudS16 screen_x, screen_y;

static ThudU16 left, top;            /* the first tile that the hardware's map holds */
static ThudS16 painted_x, painted_y; /* where the screen then was */
static ThudU8 painted;               /* zero when all of the screen is yet to be painted */
static Changed changes[MAX_ERASED];
static Changed *changes_end;
static Changed *unshown, *stale; /* to be painted: all from the first on, and the second or null */
static Changed *by_column[CHAINS], *by_row[CHAINS];
static ThudU8 cell_cols, cell_rows, cell_is_tile; /* tiles in a cell, at least 1 */

/* The cell in hand. Statics are much the faster on 8-bit CPUs. */
static Changed *cell;

#if THUD_EDITS
static const ThudMap *watched;
static ThudWatch watch;
static ThudEditList edits;
static ThudBool overflowed; /* `changes` is too small, so the map's own list is used instead */
#endif

static void forget_changes(void)
{
    ThudU8 i;

    painted = 0;
    changes_end = unshown = changes;
    stale = 0;
    for (i = 0; i < CHAINS; i++) by_column[i] = by_row[i] = 0;
}

void scenery_begin(void)
{
    forget_changes();
    cell_cols = (ThudU8)(((1U << art_level.cell_shift_x) + 7) >> 3);
    cell_rows = (ThudU8)(((1U << art_level.cell_shift_y) + 7) >> 3);
    cell_is_tile = art_level.cell_shift_x == 3 && art_level.cell_shift_y == 3;
#if THUD_EDITS
    watched = 0;
    overflowed = 0;
#endif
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

/* Finds the picture of the cell's tile that is so many across and down. */
static void fetch(ThudU8 across, ThudU8 down)
{
    static ThudU16 look;

    look = cell->kind;
    if (look == AS_DRAWN || (look == THUD_KIND_EMPTY && art_level.emptied_row)) {
        device_fetch_tile(
            (ThudU16)(cell->col + across - UNSTORED),
            (ThudU16)(cell->row + down - UNSTORED + (look ? 0 : art_level.emptied_row)));
        return;
    }
    if (look >= art_level.kinds) look = THUD_KIND_EMPTY;
    if (!cell_is_tile) look = (ThudU16)((look * cell_rows + down) * cell_cols + across);
    device_fetch_tile(look, art_level.looks_row);
}

static void describe(const ThudCell *from)
{
    if (cell_is_tile) {
        cell->col = (ThudU16)(from->col + ART_MARGIN);
        cell->row = (ThudU16)(from->row + ART_MARGIN);
    } else {
        cell->col = MAP_TILE((ThudU16)from->col << art_level.cell_shift_x);
        cell->row = MAP_TILE((ThudU16)from->row << art_level.cell_shift_y);
    }
    cell->kind = from->kind;
    fetch(0, 0);
    cell->tile = device_tile;
}

/* Returns zero if there is no room. */
static ThudBool add_change(const ThudCell *from)
{
    static Changed **chain;

    if (changes_end == changes + MAX_ERASED) return 0;
    cell = changes_end++;
    describe(from);
    chain = by_column + ((ThudU8)cell->col & (CHAINS - 1));
    cell->next_in_column = *chain;
    *chain = cell;
    chain = by_row + ((ThudU8)cell->row & (CHAINS - 1));
    cell->next_in_row = *chain;
    *chain = cell;
    return 1;
}

void console_erase(ThudS16 col, ThudS16 row)
{
    static ThudCell erased;

    erased.col = col;
    erased.row = row;
    add_change(&erased);
}

/* Paints as much of the cell as the hardware's map holds. */
static void paint_cell(void)
{
    static ThudU16 col, row;
    static ThudU8 across, down;

    col = cell->col;
    row = cell->row;
    if (cell_is_tile) {
        if ((ThudU16)(col - left) >= SCREEN_COLS || (ThudU16)(row - top) >= SCREEN_ROWS) return;
        device_tile = cell->tile;
        device_paint_tile(col, row);
        return;
    }
    for (across = 0; across != cell_cols; across++, col++) {
        if ((ThudU16)(col - left) >= SCREEN_COLS) continue;
        for (down = 0, row = cell->row; down != cell_rows; down++, row++) {
            if ((ThudU16)(row - top) >= SCREEN_ROWS) continue;
            fetch(across, down);
            device_paint_tile(col, row);
        }
    }
}

static void paint_column(ThudU16 col)
{
    static ThudU16 first;

    device_paint_column(col, top);
    first = col & (ThudU16)(0 - cell_cols);
    for (cell = by_column[(ThudU8)first & (CHAINS - 1)]; cell; cell = cell->next_in_column)
        if (cell->col == first) paint_cell();
}

static void paint_row(ThudU16 row)
{
    static ThudU16 first;

    device_paint_row(left, row);
    first = row & (ThudU16)(0 - cell_rows);
    for (cell = by_row[(ThudU8)first & (CHAINS - 1)]; cell; cell = cell->next_in_row)
        if (cell->row == first) paint_cell();
}

#if THUD_EDITS
static void list_edits(void)
{
    forget_changes();
    overflowed = 0;
    for (thud_edits_begin(&edits); !overflowed && thud_edits_next(&edits, watched);)
        overflowed = !add_change(&edits.cell);
    if (overflowed) forget_changes();
    unshown = changes_end;
}

static void paint_every_edit(void)
{
    for (thud_edits_begin(&edits); thud_edits_next(&edits, watched);) {
        cell = changes;
        describe(&edits.cell);
        paint_cell();
    }
}

void console_watch(const ThudMap *map)
{
    watched = map;
    thud_watch_init(&watch, map);
    list_edits();
}

/* The cell that was last added may have been changed before, and may even be back as it was. */
static void merge_change(void)
{
    static Changed *added;

    added = cell;
    do cell = cell->next_in_column;
    while (cell && (cell->row != added->row || cell->col != added->col));
    if (!cell) return;
    by_column[(ThudU8)added->col & (CHAINS - 1)] = added->next_in_column;
    by_row[(ThudU8)added->row & (CHAINS - 1)] = added->next_in_row;
    changes_end--;

    watch.cell.kind = AS_DRAWN;
    for (thud_edits_begin(&edits); thud_edits_next(&edits, watched);)
        if (edits.cell.col == watch.cell.col && edits.cell.row == watch.cell.row)
            watch.cell.kind = edits.cell.kind;
    describe(&watch.cell);
    if (!stale)
        stale = cell;
    else if (cell < unshown)
        unshown = cell;
}
#endif

void scenery_prepare(void)
{
#if THUD_EDITS
    static ThudU8 news;

    while (watched && (news = thud_watch_next(&watch, watched)) != 0) {
        if (news == THUD_CHANGED_ONE && !overflowed && add_change(&watch.cell))
            merge_change();
        else
            list_edits();
    }
#endif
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
#if THUD_EDITS
    if (overflowed) paint_every_edit();
#endif
}

void scenery_update(void)
{
    if (!painted || (screen_x ^ painted_x) & ~7 || (screen_y ^ painted_y) & ~7) follow_screen();
    if (stale) {
        cell = stale;
        stale = 0;
        paint_cell();
    }
    for (; unshown != changes_end; unshown++) {
        cell = unshown;
        paint_cell();
    }
}
