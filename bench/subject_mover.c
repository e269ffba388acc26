/* thud_move() on `level`, which `thud convert` wrote. With LIVE the cells are copied to RAM, where
 * the game may change them at any time. With EDITED that many cells have been changed. With LEDGES
 * the bodies stop at ledges. */
#include "note.h"
#include "subject.h"
#include "thud/thud.h"

extern const ThudLevel level;

static ThudMap map;
static ThudBody bodies[MOVERS];

#ifdef LIVE
static ThudU8 live_cells[64 * 32];

static void open_map(void)
{
    static ThudLevel live;
    ThudU16 i;
    for (i = 0; i < sizeof live_cells; i++) live_cells[i] = ((const ThudU8 *)level.cells)[i];
    thud_level_init(&live, live_cells, level.cols, level.rows, level.traits, level.kinds);
    thud_map_open(&map, &live);
}
#elif defined EDITED
static ThudEdit edits[EDITED];

/* Scatters coins in the air and doors in the walls, which leaves every path as it was. */
static void open_map(void)
{
    ThudS16 col = 0, row = 0;
    ThudU8 edited = 0;
    ThudKind kind;
    thud_map_open(&map, &level);
    thud_edits_init(&map, edits, EDITED);
    while (edited < EDITED) {
        col = (col + 23) & 63;
        row = (row + 14 + (col & 1)) & 31;
        kind = thud_cell_kind(&map, col, row);
        if (kind > THUD_KIND_SOLID) continue;
        thud_cell_set(&map, col, row, kind == THUD_KIND_EMPTY ? THUD_KIND_COIN : THUD_KIND_DOOR);
        edited++;
    }
}
#else
static void open_map(void)
{
    thud_map_open(&map, &level);
}
#endif

void subject_init(void)
{
    bench_note(sizeof(ThudBody));
    bench_note(sizeof(ThudMap));
    open_map();
}

void subject_place(uint8_t mover, int16_t x, int16_t y)
{
    thud_body_init(&bodies[mover], x, y, MOVER_W, MOVER_H);
#ifdef LEDGES
    thud_body_set_ledges(&bodies[mover], THUD_LEDGES_STOP);
#endif
}

uint8_t subject_move(uint8_t mover, int8_t dx, int8_t dy)
{
    ThudBody *body = &bodies[mover];
    ThudSides sides;
    body->vx = THUD_FIX_FROM_INT(dx);
    body->vy = THUD_FIX_FROM_INT(dy);
    bench_on();
    sides = thud_move(body, &map);
    bench_off();
    return sides;
}

int16_t subject_x(uint8_t mover)
{
    return bodies[mover].box.x;
}

int16_t subject_y(uint8_t mover)
{
    return bodies[mover].box.y;
}
