/* Many questions of each random level, which is made rougher by edits where the build has them. */
#include "conformance.h"
#include "random_level.h"
#include "random_wanted.h"
#include "thud/ray.h"

const ThudU16 conformance_cases = 16;

static ThudMap map;
static ThudBody body;

#if THUD_SLOPES
/* Kinds 0 to 29 as usual, but with half of the slopes one-way. */
static ThudTrait one_way_traits[THUD_KIND_USER];

static ThudLevel one_way_level;

static void make_slopes_one_way(void)
{
    ThudU8 kind;

    for (kind = 0; kind < THUD_KIND_USER; kind++) {
        one_way_traits[kind] = map.level.traits[kind];
        if (THUD_TRAIT_SLOPE(one_way_traits[kind]) && (random_byte() & 1U))
            one_way_traits[kind] |= THUD_SLOPE_ONE_WAY;
    }
    for (kind = 0; kind < sizeof(ThudLevel); kind++)
        ((ThudU8 *)&one_way_level)[kind] = ((const ThudU8 *)&map.level)[kind];
    one_way_level.traits = one_way_traits;
    one_way_level.kinds = THUD_KIND_USER;
    thud_map_open(&map, &one_way_level);
}
#endif

static void record_cell(const ThudCell *cell)
{
    RECORD(cell->col);
    RECORD(cell->row);
    RECORD(cell->kind);
}

static void search_cells(void)
{
    ThudCells cells;
    ThudKind wanted;
    ThudU8 found;

    wanted = random_wanted();
    thud_cells_begin(&cells, &map, &body.box);
    for (found = 0; found < 3 && thud_cells_find(&cells, &map, wanted); found++)
        record_cell(&cells.cell);
    if (thud_cells_next(&cells, &map)) record_cell(&cells.cell);
}

static void ask(void)
{
    ThudCell cell;
    ThudU8 choice;

    RECORD_TRUTH(thud_embedded(&body, &map));
    if (thud_ground_kind(&body, &map, &cell) != THUD_KIND_NONE) record_cell(&cell);
    RECORD(thud_ground_kind(&body, &map, (ThudCell *)0));
    RECORD(thud_on_ground(&body, &map));
    choice = random_byte();
    RECORD_TRUTH(thud_floor_ahead(&body, &map, THUD_LEFT, (ThudU8)(choice & 3U)));
    RECORD_TRUTH(thud_floor_ahead(&body, &map, THUD_RIGHT, (ThudU8)(choice < 32 ? ~choice : 0)));
}

/* From the body's feet, and often at 45 degrees, which passes through corners. */
static void look(void)
{
    ThudRayHit hit;
    ThudS16 x;
    ThudS16 y;
    ThudS16 dx;
    ThudS16 dy;

    x = body.box.x;
    y = body.box.y;
    if (x < -32000 || x > 32000 || y < -32000 || y > 32000) return;
    y = (ThudS16)(y + (ThudS16)body.box.h - random_between(1, 8));
    dx = random_between(-40, 40);
    dy = random_between(-40, 40);
    if (random_byte() < 64) dy = (ThudS16)(dy < 0 ? -dx : dx);
    if (!thud_ray(&map, x, y, (ThudS16)(x + dx), (ThudS16)(y + dy), body.passes, &hit)) return;
    RECORD(hit.x);
    RECORD(hit.y);
    RECORD(hit.side);
    record_cell(&hit.cell);
}

static void resize(void)
{
    ThudU8 choice;
    ThudU8 w;
    ThudU8 h;

    choice = random_byte();
    w = (ThudU8)(choice & 0x10U ? body.box.w : random_between(1, 24));
    h = (ThudU8)random_between(1, 20);
    if (choice & 0x20U) choice = THUD_BOTTOM; /* as a crouch does */
    if ((choice & 3U) == 3) choice--;
    if ((choice & 12U) == 12) choice = (ThudU8)(choice - 4U);
    RECORD_TRUTH(thud_resize(&body, &map, w, h, (ThudSides)(choice & THUD_ALL_SIDES)));
    RECORD(body.box.x);
    RECORD(body.box.y);
    RECORD(body.box.h);
}

/* Presses on each side in turn, and now and then goes further than one leg of a move. */
static void move(ThudU8 turn)
{
    ThudCell cell;
    ThudSides blocked;
    ThudSides side;
    ThudS16 dx;
    ThudS16 dy;

    dx = random_between(-5, 5);
    dy = (ThudS16)(turn & 2U ? -(ThudS16)(random_byte() & 15U) : 20);
    if (random_byte() < 16) dx = random_between(-300, 300);
    if (random_byte() < 16) dy = random_between(-300, 300);
    blocked = thud_move_by(&body, &map, dx, 0);
    for (side = THUD_LEFT; side <= THUD_BOTTOM; side = (ThudSides)(side << 1)) {
        if (side == THUD_TOP) blocked = thud_move_by(&body, &map, 0, dy);
        if (!(blocked & side)) continue;
        thud_blocker(&body, &map, side, &cell);
        record_cell(&cell);
    }
    if (turn & 4U) RECORD_TRUTH(thud_drop(&body, &map));
    RECORD(body.zones);
}

#define PILES (THUD_SLOPES && !THUD_BANKS && THUD_LAYOUT == THUD_LAYOUT_BYTES)
#if PILES
#define PILED_KINDS 24
static const ThudTrait traits[PILED_KINDS] = {THUD_OPEN,
                                              THUD_SOLID,
                                              THUD_BOTTOM,
                                              THUD_SOLID,
                                              THUD_SIX_SLOPES(0),
                                              THUD_SIX_SLOPES(THUD_SLOPE_CEILING),
                                              THUD_SIX_SLOPES(THUD_SLOPE_ONE_WAY),
                                              THUD_SLOPE_FULL | THUD_SLOPE_ONE_WAY |
                                                  THUD_SLOPE_CEILING,
                                              THUD_OPEN};
static const ThudU8 far_side[] = {6, 8, 5};
static ThudU8 stored[8 * 36];
static ThudLevel level;

/* Piles cells round a box for as long as it stays free, which makes hills that no level has. */
static void pile_cells(void)
{
    ThudCell cell;
    ThudU8 *cells;
    ThudU8 turn, at, was, w, h, top;

    top = (ThudU8)(random_byte() & 1U ? 0 : random_between(29, 32));
    cells = &stored[top * 8];
    for (at = 0; at < 8 * 4; at++) cells[at] = 0;
    thud_level_init(&level, stored, 8, (ThudU16)(top + 4U), traits, PILED_KINDS);
    thud_map_open(&map, &level);
    w = (ThudU8)random_between(5, 48);
    if (w > 40) {
        /* Over the low and high halves of a hill's far side, its peak, and the slope up to that. */
        for (at = 0; at < 3; at++) cells[8 + at] = far_side[at];
        cells[2 * 8 + 3] = far_side[2];
        thud_body_init(&body, 0, (ThudS16)(top * THUD_CELL_H + 4), 56, 2 * THUD_CELL_H);
        RECORD_TRUTH(thud_embedded(&body, &map));
    }
    h = (ThudU8)random_between(4, 20);
    thud_body_init(&body, (ThudS16)(random_byte() & 15U), (ThudS16)((top + 3) * THUD_CELL_H - h), w,
                   h);
    for (turn = 0; turn < 60; turn++) {
        at = (ThudU8)(random_byte() & 31U);
        if (turn & 1U) at = (ThudU8)(at | 16U);
        was = cells[at];
        cells[at] = (ThudU8)random_below((ThudU16)(turn & 2U ? 10 : PILED_KINDS));
        RECORD(thud_on_ground(&body, &map));
        if (thud_ground_kind(&body, &map, &cell) != THUD_KIND_NONE) {
            record_cell(&cell);
            if (turn & 4U) stored[cell.row * 8 + cell.col] = 0;
        }
        if (!thud_embedded(&body, &map)) continue;
        RECORD(turn);
        cells[at] = was;
    }
}
#endif

void conformance_case(ThudU16 number)
{
    ThudU8 turn;

    random_level(&map);
#if THUD_SLOPES
    if ((number & 3U) == 3 && map.level.kinds >= THUD_KIND_USER) make_slopes_one_way();
#else
    (void)number;
#endif
    for (turn = 0; turn < 24; turn++) {
        if (!(turn & 3U)) random_body(&body, &map);
        if (body.box.w > 40 || body.box.h > 40) turn = (ThudU8)(turn | 3U);
        ask();
        look();
        search_cells();
        if (turn & 1U) resize();
        if (!(turn & 7U)) RECORD_TRUTH(thud_unstick(&body, &map, (ThudU8)(random_byte() & 7U)));
        RECORD(body.box.x + body.box.y * 100U);
        if (random_byte() & 1U) random_change(&map, &body);
        move(turn);
    }
#if PILES
    pile_cells();
#endif
}
