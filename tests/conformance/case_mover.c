/* Bodies wander through random levels. Velocities are held for a while, and two maps take turns,
 * so that what a body remembers is both used and made stale. */
#include "conformance.h"
#include "random_level.h"

const ThudU16 conformance_cases = 100 - 50 * THUD_SLOPES;

static ThudMap map;
static ThudU16 blank[34];
static ThudU8 blank_metatile[4];
static ThudLevel nothing;
static ThudMap other_layer;
static ThudBody body;

static void record_blocker(const ThudMap *moved_in, ThudSides side)
{
    ThudCell cell;

    if (!side) return;
    RECORD(thud_blocker(&body, moved_in, side, &cell));
    RECORD(cell.col);
    RECORD(cell.row);
}

static void act(void)
{
    const ThudMap *moved_in;
    ThudS16 dx;
    ThudS16 dy;
    ThudSides sides;
    ThudU8 action;

    moved_in = &map;
    action = (ThudU8)(random_byte() & 31U);
    if (action == 0) {
        dx = random_between(-9, 9);
        dy = random_between(-9, 9);
        if (!(random_byte() & 7U)) dx = (ThudS16)(dx * 19);
        if (!(random_byte() & 7U)) dy = (ThudS16)(dy * 19);
        sides = thud_move_by(&body, &map, dx, dy);
    } else if (action == 1) {
        sides = thud_move_x(&body, &map);
    } else if (action == 2) {
        sides = thud_move_y(&body, &map);
    } else {
        if (action < 5) random_change(&map, &body);
        if (action == 5) moved_in = &other_layer;
        if (action == 6) RECORD(thud_touching(&body, &map, THUD_ALL_SIDES));
        sides = thud_move(&body, moved_in);
    }
    RECORD(sides | (ThudU16)body.zones << 8);
    RECORD(body.box.x);
    RECORD(body.box.y);
    RECORD(body.fx | (ThudU16)body.fy << 8);
    record_blocker(moved_in, sides & (THUD_LEFT | THUD_RIGHT));
    record_blocker(moved_in, sides & (THUD_TOP | THUD_BOTTOM));
}

#if THUD_SLOPES && THUD_LAYOUT == THUD_LAYOUT_METATILES
/* From a slope in the map's second column or row, a long move must stop at the edge, though the
 * bytes stored before that metatile are empty. */
static void leap_at_the_edges(void)
{
    static const ThudTrait traits[] = {THUD_OPEN, THUD_SOLID, THUD_SLOPE_FULL};
    static const ThudU8 metatiles[] = {0, 0, 0, 0, 0, 0, 0, 2};
    static ThudU8 cells[6 + 4 * 4];
    static ThudLevel level;

    cells[6 + 1] = cells[6 + 4] = 1;
    thud_level_init(&level, cells + 6, 8, 8, traits, 3);
    level.metatiles = metatiles;
    level.constant = 1;
    thud_map_open(&map, &level);
    thud_body_init(&body, 3 * THUD_CELL_W, THUD_CELL_H, 1, 1);
    RECORD(thud_move_by(&body, &map, 0, -100));
    RECORD(body.box.y);
    thud_body_init(&body, THUD_CELL_W, 3 * THUD_CELL_H, 1, 1);
    RECORD(thud_move_by(&body, &map, -100, 0));
    RECORD(body.box.x);
}
#endif

void conformance_case(ThudU16 number)
{
    ThudU8 move;

#if THUD_SLOPES && THUD_LAYOUT == THUD_LAYOUT_METATILES
    if (!number) leap_at_the_edges();
#endif
    (void)number;
    thud_level_init(&nothing, blank, 2, 2, (const ThudTrait *)0, 0);
    nothing.metatiles = blank_metatile;
    nothing.open_edges = THUD_ALL_SIDES;
    nothing.constant = 1;
    thud_map_open(&other_layer, &nothing);

    random_level(&map);
    for (move = 0; move < 48; move++) {
        if (!(move & 15U)) random_body(&body, &map);
        if (!(move & 15U) || random_byte() < 30) body.vx = random_velocity();
        if (!(move & 15U) || random_byte() < 30) body.vy = random_velocity();
        act();
    }
}
