/* Bodies walk and jump over hills whose slopes join, with a few stray cells. Kernels take short
 * cuts on such ground, which case_mover.c's noisy levels seldom let them keep. */
#include "conformance.h"
#include "thud/thud.h"

#define COLS 24
#define ROWS 12
#define CELL(row, col) cells[(ThudU16)(row)*COLS + (col)]

const ThudU16 conformance_cases = 40;

static ThudTrait traits[] = {THUD_STANDARD_TRAITS, THUD_SIX_SLOPES(THUD_SLOPE_ONE_WAY)};
static const ThudU8 strays[8] = {THUD_KIND_COIN,  THUD_KIND_LADDER,       THUD_KIND_SOLID,
                                 THUD_KIND_EMPTY, THUD_KIND_ONE_WAY,      THUD_KIND_GRATE,
                                 THUD_KIND_ICE,   THUD_KIND_CEILING_RIGHT};
static ThudU8 cells[ROWS * COLS];
static ThudLevel level;
static ThudMap map;
static ThudBody body;
#if THUD_EDITS
static ThudEdit edits[24];
static ThudBool spares_plain_cells; /* kernels read those more quickly while none is edited */
#endif

/* The cell that carries on from `kind`, in the same row or in the one that *row is changed to. */
static ThudU8 next_surface(ThudU8 kind, ThudU16 *row)
{
    ThudU8 choice;

    if (kind == THUD_KIND_SLOPE_LOW_RIGHT) return THUD_KIND_SLOPE_HIGH_RIGHT;
    if (kind == THUD_KIND_SLOPE_HIGH_LEFT) return THUD_KIND_SLOPE_LOW_LEFT;
    if (kind == THUD_KIND_SLOPE_RIGHT || kind == THUD_KIND_SLOPE_HIGH_RIGHT) --*row;
    choice = (ThudU8)(random_byte() & 7U);
    if (choice < 3 && *row > 4) return choice ? THUD_KIND_SLOPE_RIGHT : THUD_KIND_SLOPE_LOW_RIGHT;
    if (choice < 5 || *row > ROWS - 3) return THUD_KIND_EMPTY;
    ++*row;
    return choice > 5 ? THUD_KIND_SLOPE_LEFT : THUD_KIND_SLOPE_HIGH_LEFT;
}

static void lay_level(void)
{
    ThudU16 surface;
    ThudU16 col;
    ThudU16 row;
    ThudU8 kind;
    ThudBool one_way;

    surface = 7;
    kind = THUD_KIND_EMPTY;
    one_way = (random_byte() & 3U) == 0;
    for (col = 0; col < COLS; col++) {
        kind = next_surface(kind, &surface);
        for (row = 0; row < ROWS; row++) CELL(row, col) = row > surface;
        CELL(surface, col) = kind;
        if (kind && one_way)
            CELL(surface, col) = (ThudU8)(kind + (THUD_KIND_USER - THUD_KIND_SLOPE_RIGHT));
    }
    for (kind = (ThudU8)(random_byte() & 15U); kind; kind--) {
        col = random_below(COLS);
        row = (ThudU16)random_between(2, ROWS - 1);
        CELL(row, col) = (ThudU8)(kind & 3U ? strays[random_byte() & 7U] : random_below(15));
    }
    traits[THUD_KIND_SOLID] = THUD_SOLID;
    thud_level_init(&level, cells, COLS, ROWS, traits, THUD_KIND_USER + 6);
    level.constant = (ThudBool)(random_byte() & 7U);
    thud_map_open(&map, &level);
}

static void record_hit(ThudSides side)
{
    ThudCell cell;

    if (!side) return;
    thud_blocker(&body, &map, side, &cell);
    RECORD(cell.col + cell.row * COLS);
}

/* A box that fits under the top of a slope's cell meets a slope in the row above at the join. */
static void creep_under_a_slope(ThudU8 height)
{
    ThudU16 col;
    ThudU16 row;

    for (col = 0; col < COLS; col++)
        for (row = 0; row < ROWS; row++) CELL(row, col) = row > 7 || (row == 7 && col > 6);
    CELL(7, 5) = THUD_KIND_SLOPE_LOW_RIGHT;
    CELL(7, 6) = THUD_KIND_SLOPE_HIGH_RIGHT;
    CELL(6, 6) = THUD_KIND_SLOPE_HIGH_LEFT;
    level.constant = 1;
    thud_map_open(&map, &level);
    thud_body_init(&body, thud_col_x(&map, 4), (ThudS16)(thud_row_y(&map, 8) - height), 4, height);
    body.vx = THUD_FIX_FROM_INT(1);
    for (col = 0; col < 20; col++) {
        RECORD(thud_move(&body, &map));
        RECORD(body.box.y);
    }
}

/* A ceiling slope under a floor slope is no part of the hill, so it holds a corner up. */
static void descend_over_a_ceiling(ThudU8 width)
{
    ThudU16 col;
    ThudU16 row;

    for (col = 0; col < COLS; col++)
        for (row = 0; row < ROWS; row++) CELL(row, col) = row > 8 || (row == 7 && col < 6);
    CELL(7, 6) = CELL(8, 7) = THUD_KIND_SLOPE_LEFT;
    CELL(8, 6) = THUD_KIND_CEILING_RIGHT;
    level.constant = 1;
    thud_map_open(&map, &level);
    thud_body_init(&body, thud_col_x(&map, 4), (ThudS16)(thud_row_y(&map, 7) - 7), width, 7);
    body.vx = THUD_FIX_FROM_INT(1);
    body.vy = 1;
    for (col = 0; col < 28; col++) {
        RECORD(thud_move(&body, &map));
        RECORD(body.box.y);
    }
}

/* A body that is placed in two slopes, one over the other, climbs out of both. */
static void climb_out_of_two_slopes(ThudU8 width)
{
    ThudU16 col;
    ThudU16 row;

    for (col = 0; col < COLS; col++)
        for (row = 0; row < ROWS; row++) CELL(row, col) = row > 8 || (row == 8 && col > 6);
    CELL(8, 6) = THUD_KIND_SLOPE_RIGHT;
    CELL(7, 6) = THUD_KIND_SLOPE_HIGH_RIGHT;
    level.constant = 1;
    thud_map_open(&map, &level);
    thud_body_init(&body, thud_col_x(&map, 6), (ThudS16)(thud_row_y(&map, 9) - 22), width, 18);
    body.vx = THUD_FIX_FROM_INT(1);
    for (col = 0; col < 10; col++) {
        RECORD(thud_move(&body, &map));
        RECORD(body.box.y);
    }
}

/* A corner that sinks into a flat is in its zone, and a head that rises beside a ceiling meets it.
 */
static void walk_over_a_crest(ThudU8 width, ThudFix vx)
{
    ThudU16 col;
    ThudU16 row;

    for (col = 0; col < COLS; col++)
        for (row = 0; row < ROWS; row++)
            CELL(row, col) = row > 8 || (row == 8 && col > 4 && col < 8);
    CELL(8, 4) = CELL(7, 5) = THUD_KIND_SLOPE_RIGHT;
    CELL(7, 6) = THUD_KIND_GRATE;
    CELL(7, 7) = CELL(8, 8) = THUD_KIND_SLOPE_LEFT;
    if (vx < 0) CELL(5, 7) = THUD_KIND_STOPS_UP;
    level.constant = 1;
    thud_map_open(&map, &level);
    col = 1;
    if (vx < 0) col = 11;
    thud_body_init(&body, thud_col_x(&map, (ThudS16)col), (ThudS16)(thud_row_y(&map, 9) - 12),
                   width, 12);
    body.vx = vx;
    body.vy = 1;
    for (col = 0; col < 80; col++) {
        RECORD(thud_move(&body, &map));
        RECORD(body.zones);
        RECORD(body.box.y);
    }
}

/* A narrow box that a slope lifts into a new row meets the ceiling slope ahead of it there. */
static void rise_to_a_ceiling(ThudU8 width, ThudU8 ceiling)
{
    ThudU16 at;

    for (at = 0; at < ROWS * COLS; at++) cells[at] = THUD_KIND_EMPTY;
    CELL(3, 13) = THUD_KIND_SLOPE_HIGH_LEFT;
    CELL(2, 13) = ceiling;
    level.constant = 1;
    thud_map_open(&map, &level);
    thud_body_init(&body, thud_col_x(&map, 14), (ThudS16)(thud_row_y(&map, 4) - 7), width, 6);
    body.vx = THUD_FIX_FROM_INT(-1);
    record_hit(thud_move(&body, &map));
    RECORD(body.box.x);
}

#if THUD_EDITS
/* Changes up to 11 cells, which is more than a map keeps track of: mostly one, and often near. */
static void edit_cells(void)
{
    ThudS16 col;
    ThudS16 row;
    ThudU8 left;

    for (left = (ThudU8)(random_byte() & 7U ? 1 : random_between(2, 11)); left; left--) {
        col = (ThudS16)(thud_col_at(&map, body.box.x) + random_between(-3, 4));
        row = (ThudS16)(thud_row_at(&map, body.box.y) + random_between(-2, 4));
        if (random_byte() & 1U) col = (ThudS16)random_below(COLS);
        if (random_byte() & 1U)
            thud_cell_reset(&map, col, row);
        else if (spares_plain_cells == 0 || thud_cell_kind(&map, col, row) > THUD_KIND_SOLID)
            thud_cell_set(&map, col, row, strays[random_byte() & 7U]);
    }
}
#endif

void conformance_case(ThudU16 number)
{
    ThudSides sides;
    ThudU8 size;
    ThudU8 move;

    lay_level();
    if (number < 6) {
        creep_under_a_slope((ThudU8)(number + 1U));
        descend_over_a_ceiling((ThudU8)(number + 11U));
        climb_out_of_two_slopes((ThudU8)(number + 1U));
        rise_to_a_ceiling(1, (ThudU8)(THUD_KIND_CEILING_RIGHT + number));
        rise_to_a_ceiling(2, (ThudU8)(THUD_KIND_CEILING_RIGHT + number));
        walk_over_a_crest((ThudU8)(number * 3U + 1U), 256);
        walk_over_a_crest((ThudU8)(number * 3U + 1U), -256);
        lay_level();
    }
#if THUD_EDITS
    thud_edits_init(&map, edits, 24);
    spares_plain_cells = (ThudBool)(number & 1U);
#endif
    size = (ThudU8)random_between(1, number & 3U ? 17 : 50);
    move = (ThudU8)random_between(1, 20);
    thud_body_init(&body, (ThudS16)random_below((ThudU16)(map.width - size)), 0, size, move);
    if (!(random_byte() & 3U)) thud_body_set_slopes(&body, (ThudU8)random_below(3));
    if (!(random_byte() & 3U)) thud_body_set_ledges(&body, THUD_LEDGES_STOP);
    if (random_byte() & 1U) thud_body_set_passes(&body, THUD_ZONE_GRATE);
    RECORD(thud_move_by(&body, &map, 0, (ThudS16)map.height));
    sides = THUD_LEFT;
    for (move = 0; move < 80; move++) {
        if ((sides & (THUD_LEFT | THUD_RIGHT)) || random_byte() < 12)
            body.vx = random_between(-700, 700);
        if (random_byte() < 4) body.vx = random_between(-3000, 3000);
        if (sides & (THUD_TOP | THUD_BOTTOM)) body.vy = 0;
        if (random_byte() < 8) body.vy = random_between(-900, 0);
        body.vy = (ThudFix)(body.vy + 64);
        if (move == 60 && !level.constant) traits[THUD_KIND_SOLID] = THUD_BOTTOM;
#if THUD_EDITS
        if (random_byte() < 40) edit_cells();
#endif
        size = (ThudU8)(random_byte() & 31U);
        sides = size > 1 ? thud_move(&body, &map)
                : size   ? thud_move_x(&body, &map)
                         : thud_move_y(&body, &map);
        RECORD(sides | (ThudU16)body.zones << 8);
        RECORD(body.box.x ^ (ThudU16)body.fx << 8);
        RECORD(body.box.y ^ (ThudU16)body.fy << 8);
        record_hit(sides & (THUD_LEFT | THUD_RIGHT));
        record_hit(sides & (THUD_TOP | THUD_BOTTOM));
    }
}
