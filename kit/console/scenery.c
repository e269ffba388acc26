/* Scrolls a level of any size through the hardware's small map, by painting each row and column of
 * tiles as it comes on screen. */
#include "device.h"
#include "thud/edits.h"

#define CHAINS 16      /* a power of two */
#define MOST_PUT_OFF 2 /* frames that a changed cell may wait for one with time to spare */
#define UNSTORED (ART_MARGIN - ART_STORED_MARGIN)
#define MAP_TILE(pixel) ((ThudU16)((pixel) + ART_MARGIN * 8) >> 3)
#define AS_DRAWN THUD_KIND_OUTSIDE

ArtLevel art_level;
ThudU16 device_tile;
ThudS16 screen_x, screen_y;
ThudBool scenery_overflowed;

static ThudU16 left, top;            /* the first tile that the hardware's map holds */
static ThudS16 painted_x, painted_y; /* where the screen then was */
static ThudU16 screen_col, screen_row;
#if SCREEN_SPARE
static ThudBool spare_used;
static ThudU8 put_off;
#endif
static ThudU8 painted; /* zero when all of the screen is yet to be painted */
static ThudU8 cell_cols, cell_rows, cell_is_tile; /* tiles in a cell, at least 1 */

/* A change is a cell that looks other than as it was drawn. Changes are numbered from 1, and are
 * chained by column and by row, so that painting a strip looks at few of them. Statics and plain
 * arrays are much the faster on 8-bit CPUs. */
#if MAX_ERASED < 255
typedef ThudU8 Change;
#else
typedef ThudU16 Change;
#endif
static ThudU16 cols[MAX_ERASED + 1], rows[MAX_ERASED + 1]; /* of its first tile */
static ThudU16 looks[MAX_ERASED + 1];                      /* its only tile, or else its kind */
static Change next_in_column[MAX_ERASED + 1], next_in_row[MAX_ERASED + 1];
static Change by_column[CHAINS], by_row[CHAINS];
static Change change_count;
static Change shown_count, stale; /* to be painted: all after so many, and one more or 0 */

/* The change in hand. */
static Change change;
static ThudU16 cell_col, cell_row, cell_look;

#if THUD_EDITS
static const ThudMap *watched;
static ThudWatch watch;
static ThudEditList edits;
#endif

static void forget_changes(void)
{
    ThudU8 i;

    painted = 0;
    change_count = shown_count = stale = 0;
    for (i = 0; i < CHAINS; i++) by_column[i] = by_row[i] = 0;
}

/* A screen that is larger than the view is centred on it, but shows the level rather than what lies
 * outside. A level that is smaller than the screen is centred in it. */
#define IS_WIDER (SCREEN_W != VIEW_W || SCREEN_H != VIEW_H)
#if IS_WIDER
static ThudS16 last_x, last_y;

static ThudS16 last_place(ThudS16 level_size, ThudS16 screen_size)
{
    if (level_size >= screen_size) return (ThudS16)(level_size - screen_size);
    return (ThudS16)(0 - (ThudS16)((ThudU16)(screen_size - level_size) / 2));
}
#endif

void scenery_begin(void)
{
#if IS_WIDER
    last_x = last_place(art_level.width, SCREEN_W);
    last_y = last_place(art_level.height, SCREEN_H);
#endif
    forget_changes();
    cell_cols = (ThudU8)(((1U << art_level.cell_shift_x) + 7) >> 3);
    cell_rows = (ThudU8)(((1U << art_level.cell_shift_y) + 7) >> 3);
    cell_is_tile = art_level.cell_shift_x == 3 && art_level.cell_shift_y == 3;
#if THUD_EDITS
    watched = 0;
#endif
    scenery_overflowed = 0;
}

void console_scroll(ThudS16 x, ThudS16 y)
{
    screen_x = (ThudS16)(x - (SCREEN_W - VIEW_W) / 2);
    screen_y = (ThudS16)(y - (SCREEN_H - VIEW_H) / 2);
#if IS_WIDER
    if (screen_surround == SURROUND_DIMMED) return;
    if (screen_x < 0) screen_x = 0;
    if (screen_x > last_x) screen_x = last_x;
    if (screen_y < 0) screen_y = 0;
    if (screen_y > last_y) screen_y = last_y;
#endif
}

/* Finds the picture of the cell's tile that is so many across and down. cell_look is a kind. */
static void fetch(ThudU8 across, ThudU8 down)
{
    static ThudU16 col, row;

    col = cell_look;
    if (col == AS_DRAWN || (col == THUD_KIND_EMPTY && art_level.emptied_row)) {
        col = (ThudU16)(cell_col + across - UNSTORED);
        row = (ThudU16)(cell_row + down - UNSTORED);
        if (cell_look == THUD_KIND_EMPTY) row = (ThudU16)(row + art_level.emptied_row);
    } else {
        if (col >= art_level.kinds) col = THUD_KIND_EMPTY;
        if (!cell_is_tile) col = (ThudU16)((col * cell_rows + down) * cell_cols + across);
        row = art_level.looks_row;
    }
    device_fetch_tile(col, row);
}

/* Turns the cell in hand from a map's column, row and kind into those of a change. */
static void describe(void)
{
    if (cell_is_tile) {
        cell_col = (ThudU16)(cell_col + ART_MARGIN);
        cell_row = (ThudU16)(cell_row + ART_MARGIN);
        fetch(0, 0);
        cell_look = device_tile;
    } else {
        cell_col = MAP_TILE(cell_col << art_level.cell_shift_x);
        cell_row = MAP_TILE(cell_row << art_level.cell_shift_y);
    }
}
#define TAKE_IN_HAND(col, row, kind)                                                               \
    (cell_col = (ThudU16)(col), cell_row = (ThudU16)(row), cell_look = (kind), describe())

/* Returns zero if there is no room. */
static ThudBool add_change(void)
{
    static ThudU8 chain;

    if (change_count == MAX_ERASED) return 0;
    change = ++change_count;
    cols[change] = cell_col;
    rows[change] = cell_row;
    looks[change] = cell_look;
    chain = (ThudU8)cell_col & (CHAINS - 1);
    next_in_column[change] = by_column[chain];
    by_column[chain] = change;
    chain = (ThudU8)cell_row & (CHAINS - 1);
    next_in_row[change] = by_row[chain];
    by_row[chain] = change;
    return 1;
}

void console_erase(ThudS16 col, ThudS16 row)
{
    TAKE_IN_HAND(col, row, THUD_KIND_EMPTY);
    add_change();
}

static void paint_large_cell(void)
{
    static ThudU16 col, row;
    static ThudU8 across, down;

    for (across = 0, col = cell_col; across != cell_cols; across++, col++) {
        if ((ThudU16)(col - left) >= SCREEN_COLS) continue;
        for (down = 0, row = cell_row; down != cell_rows; down++, row++) {
            if ((ThudU16)(row - top) >= SCREEN_ROWS) continue;
            fetch(across, down);
            device_paint_tile(col, row);
        }
    }
}

/* Paints as much of the cell in hand as the hardware's map holds. */
static void paint_cell(void)
{
    if (!cell_is_tile) {
        paint_large_cell();
    } else if ((ThudU16)(cell_col - left) < SCREEN_COLS &&
               (ThudU16)(cell_row - top) < SCREEN_ROWS) {
        device_tile = cell_look;
        device_paint_tile(cell_col, cell_row);
    }
}

static void paint_change(void)
{
    cell_col = cols[change];
    cell_row = rows[change];
    cell_look = looks[change];
    paint_cell();
}

static void paint_changes(void)
{
    if (stale) {
        change = stale;
        stale = 0;
        paint_change();
    }
    while (shown_count != change_count) {
        change = ++shown_count;
        paint_change();
    }
}

static void paint_column(ThudU16 col)
{
    static ThudU16 first;

    first = col & (ThudU16)(0 - cell_cols);
    device_paint_column(col, top);
    for (change = by_column[(ThudU8)first & (CHAINS - 1)]; change; change = next_in_column[change])
        if (cols[change] == first) paint_change();
}

static void paint_row(ThudU16 row)
{
    static ThudU16 first;

    first = row & (ThudU16)(0 - cell_rows);
    device_paint_row(left, row);
    for (change = by_row[(ThudU8)first & (CHAINS - 1)]; change; change = next_in_row[change])
        if (rows[change] == first) paint_change();
}

#if THUD_EDITS
static void list_edits(void)
{
    forget_changes();
    scenery_overflowed = 0;
    for (thud_edits_begin(&edits); !scenery_overflowed && thud_edits_next(&edits, watched);) {
        TAKE_IN_HAND(edits.cell.col, edits.cell.row, edits.cell.kind);
        scenery_overflowed = !add_change();
    }
    if (scenery_overflowed) forget_changes();
    shown_count = change_count;
}

static void paint_every_edit(void)
{
    for (thud_edits_begin(&edits); thud_edits_next(&edits, watched);) {
        TAKE_IN_HAND(edits.cell.col, edits.cell.row, edits.cell.kind);
        paint_cell();
    }
}

void console_watch(const ThudMap *map)
{
    watched = map;
    thud_watch_init(&watch, map);
    list_edits();
}

/* The watch's cell has been changed before, and may even be back as it was. */
static void change_again(void)
{
    watch.cell.kind = AS_DRAWN;
    for (thud_edits_begin(&edits); thud_edits_next(&edits, watched);)
        if (edits.cell.col == watch.cell.col && edits.cell.row == watch.cell.row)
            watch.cell.kind = edits.cell.kind;
    TAKE_IN_HAND(watch.cell.col, watch.cell.row, watch.cell.kind);
    looks[change] = cell_look;
    if (!stale)
        stale = change;
    else if (change <= shown_count)
        shown_count = (Change)(change - 1);
}

/* Returns zero if there is no room. */
static ThudBool follow_watch(void)
{
    if (scenery_overflowed) return 0;
    TAKE_IN_HAND(watch.cell.col, watch.cell.row, watch.cell.kind);
    change = by_column[(ThudU8)cell_col & (CHAINS - 1)];
    for (; change; change = next_in_column[change]) {
        if (rows[change] != cell_row) continue;
        if (cols[change] != cell_col) continue;
        change_again();
        return 1;
    }
    return add_change();
}

static void follow_one_change(void)
{
    if (thud_watch_next(&watch, watched) != THUD_CHANGED_ONE || follow_watch() == 0) list_edits();
}

#if SCREEN_SPARE
/* Cells that have waited too long are painted with no time to spare: one, and one more each frame,
 * so that the watch does not overflow. */
static void follow_map(void)
{
    static ThudU8 patience;

    patience = ++put_off;
    do {
        if (patience <= MOST_PUT_OFF && !SCREEN_HAS_TIME()) return;
        if (patience) patience--;
        follow_one_change();
        paint_changes();
    } while (!THUD_WATCH_IS_QUIET(&watch, watched));
    put_off = 0;
}
#else
static void follow_map(void)
{
    do follow_one_change();
    while (!THUD_WATCH_IS_QUIET(&watch, watched));
}
#endif
#endif

/* Each moves what the hardware's map holds by a tile, towards a place that many tiles on. */
static void slide_rows(ThudS16 towards)
{
    paint_row(towards < 0 ? --top : (ThudU16)(++top + SCREEN_ROWS - 1));
}

static void slide_columns(ThudS16 towards)
{
    paint_column(towards < 0 ? --left : (ThudU16)(++left + SCREEN_COLS - 1));
}

static void follow_screen(void)
{
    painted_x = screen_x;
    painted_y = screen_y;
    screen_col = MAP_TILE(screen_x);
    screen_row = MAP_TILE(screen_y);
    if (!painted) {
        left = (ThudU16)(screen_col - SCREEN_SPARE);
        top = (ThudU16)(screen_row + SCREEN_ROWS); /* as if scrolling up by a whole screen */
        painted = 1;
    }
    /* Columns come second: they are painted downward, and so keep ahead of the screen. */
    while ((ThudU16)(screen_row - top) > 2 * SCREEN_SPARE) slide_rows((ThudS16)(screen_row - top));
    while ((ThudU16)(screen_col - left) > 2 * SCREEN_SPARE)
        slide_columns((ThudS16)(screen_col - left));
#if SCREEN_SPARE
    spare_used = 1;
#endif
#if THUD_EDITS
    if (scenery_overflowed) paint_every_edit();
#endif
}

#if SCREEN_SPARE
/* Makes good the spare tiles round the screen, a strip at a time. */
static void paint_ahead(void)
{
    static ThudS8 towards;

    while (painted && !scenery_overflowed && SCREEN_HAS_TIME()) {
        towards = (ThudS8)((ThudU8)screen_col - (ThudU8)left - SCREEN_SPARE);
        if (towards) {
            slide_columns(towards);
            continue;
        }
        towards = (ThudS8)((ThudU8)screen_row - (ThudU8)top - SCREEN_SPARE);
        if (!towards) {
            spare_used = 0;
            return;
        }
        slide_rows(towards);
    }
}
#endif

void scenery_prepare(void)
{
#if THUD_EDITS
    if (watched && !THUD_WATCH_IS_QUIET(&watch, watched)) follow_map();
#endif
#if SCREEN_SPARE
    if (spare_used) paint_ahead();
#endif
}

/* Not zero if two positions are in different tiles. */
#define TILES_DIFFER(now, then) ((ThudU16)((now) ^ (then)) & (ThudU16)~7U)

void scenery_update(void)
{
    if (!painted || TILES_DIFFER(screen_x, painted_x) != 0 ||
        TILES_DIFFER(screen_y, painted_y) != 0)
        follow_screen();
    if (shown_count != change_count || stale) paint_changes();
}
