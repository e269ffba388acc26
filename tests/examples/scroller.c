/* A ROM that scrolls about a large level and changes cells, for test_scenery.c to watch. */
#include "device.h"
#include "level.h"
#include "thud/edits.h"
#include "vblank.h"

enum { EDITS = MAX_ERASED + 8, TURN_AT = 100, BUSY_AT = 224, BUSY_FOR = 26, FLOOD_AT = 400 };

/* The last change, whose kind is THUD_KIND_OUTSIDE if it put the cell back. */
ThudCell change;
ThudU8 change_count;

static ThudMap map;
static ThudEdit edits[EDITS];

static ThudS16 bounce(ThudS16 at, ThudS16 *speed, ThudS16 last)
{
    if (at + *speed < 0 || at + *speed > last) *speed = (ThudS16) - *speed;
    return (ThudS16)(at + *speed);
}

/* Mostly empties a cell or makes it a door, and now and then takes that back. */
static void change_a_cell(ThudS16 x, ThudS16 y, ThudU16 clock)
{
    if ((clock & 28) == 28) {
        change.kind = THUD_KIND_OUTSIDE;
        thud_cell_reset(&map, change.col, change.row);
    } else {
        change.col = (ThudS16)((x + (clock & 127)) >> 4);
        change.row = (ThudS16)((y + (clock & 63) + 32) >> 4);
        change.kind = clock & 8 ? THUD_KIND_DOOR : THUD_KIND_EMPTY;
        thud_cell_set(&map, change.col, change.row, change.kind);
    }
    change_count++;
}

/* More edits than the console layer keeps, far from the screen. */
static void flood(void)
{
    ThudS16 col = 0;

    while (thud_edit_count(&map) <= MAX_ERASED)
        thud_cell_set(&map, col++, LEVEL_ROWS - 1, THUD_KIND_DOOR);
}

int main(void)
{
    ThudS16 x = 0, y = 0, vx = 7, vy = 5;
    ThudU16 clock;

    console_begin(SURROUND_LEVEL);
    thud_map_open(&map, &level);
    thud_edits_init(&map, edits, EDITS);
    console_watch(&map);
    for (clock = 0;; clock++) {
        console_scroll(x, y);
        if (!(clock & 3) && (clock < 256 || clock > FLOOD_AT)) change_a_cell(x, y, clock);
        if (clock == FLOOD_AT) flood();
        console_drawn();
#if SCREEN_INTERRUPTS
        /* It works through the blank, first while cells change and then while none do. */
        if ((ThudU16)(clock - BUSY_AT) < BUSY_FOR || clock / 64 == 5) vblank_wait();
#endif
        console_frame();
        if (clock & 1) continue; /* each place is shown twice, the second time with all painted */
        if (clock == TURN_AT) vx = -7, vy = -5; /* back over what was changed */
        if (clock == 2 * TURN_AT) vx = 8, vy = 8;
        x = bounce(x, &vx, LEVEL_WIDTH - VIEW_W);
        y = bounce(y, &vy, LEVEL_HEIGHT - VIEW_H);
    }
}
