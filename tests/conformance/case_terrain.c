/* Two bodies play for long on one terrain: hills, roofs and scattered cells, in maps that are wider
 * or taller than a byte can count. Edits fall near them, and where only a high bit tells them
 * apart. */
#include "conformance.h"
#include "thud/thud.h"

#define STORED 3520
#define EDITS 24
#define BODIES 2
#define KINDS (THUD_KIND_USER + 7)

const ThudU16 conformance_cases = 12;

static ThudTrait traits[KINDS] = {THUD_STANDARD_TRAITS, THUD_SIX_SLOPES(THUD_SLOPE_ONE_WAY),
                                  THUD_TRAIT(THUD_SLOPE_FULL, THUD_ZONE_WATER)};
static const ThudU8 strays[8] = {THUD_KIND_COIN,    THUD_KIND_LADDER,   THUD_KIND_SOLID,
                                 THUD_KIND_COIN,    THUD_KIND_EMPTY,    THUD_KIND_GRATE,
                                 THUD_KIND_ONE_WAY, THUD_KIND_BREAKABLE};
static ThudU8 cells[STORED];
static ThudLevel level;
static ThudMap map;
static ThudBody bodies[BODIES];
static ThudSides blocked[BODIES];
static ThudU16 first_col, first_row; /* of the part that has a terrain */
static ThudU16 cols, rows;
#if THUD_EDITS
static ThudEdit edits[EDITS];
static ThudBool spares_plain_cells; /* kernels read those more quickly while none is edited */
#endif
#if THUD_BANKS
static ThudBand bands[40];
#endif

static void put(ThudU16 col, ThudU16 row, ThudU8 kind)
{
    ThudU16 at;

    at = (ThudU16)((first_row + row) * level.cols);
    cells[at + first_col + col] = kind;
}

/* The cell that carries on from `kind`, at the same height or at the one that *height is changed
 * to. */
static ThudU8 next_surface(ThudU8 kind, ThudU16 *height, ThudU8 flatness)
{
    ThudU8 choice;

    if (kind == THUD_KIND_SLOPE_LOW_RIGHT) return THUD_KIND_SLOPE_HIGH_RIGHT;
    if (kind == THUD_KIND_SLOPE_HIGH_LEFT) return THUD_KIND_SLOPE_LOW_LEFT;
    if (kind == THUD_KIND_SLOPE_RIGHT || kind == THUD_KIND_SLOPE_HIGH_RIGHT) *height += 1U;
    if (random_byte() < flatness) return THUD_KIND_EMPTY;
    choice = (ThudU8)(random_byte() & 15U);
    if (choice == 0) *height = random_below(4);
    if (choice < 8 && *height < 4) {
        if (choice & 3U) return THUD_KIND_SLOPE_RIGHT;
        return THUD_KIND_SLOPE_LOW_RIGHT;
    }
    if (*height == 0) return THUD_KIND_EMPTY;
    *height -= 1U;
    if (choice & 3U) return THUD_KIND_SLOPE_LEFT;
    return THUD_KIND_SLOPE_HIGH_LEFT;
}

static void lay_hills(ThudBool roof)
{
    ThudU16 col;
    ThudU16 row;
    ThudU16 height;
    ThudU8 kind;
    ThudU8 variant;
    ThudU8 flatness;
    ThudBool hollow;

    variant = 0;
    if (!(random_byte() & 7U)) variant = THUD_KIND_USER - THUD_KIND_SLOPE_RIGHT;
    hollow = variant != 0 && (random_byte() & 1U) != 0;
    if (roof) variant = 6;
    flatness = (ThudU8)random_below(200);
    height = 1;
    kind = THUD_KIND_EMPTY;
    for (col = 0; col < cols; col++) {
        kind = next_surface(kind, &height, flatness);
        for (row = 0; row < height; row++) {
            if (hollow == 0 || row == 0) put(col, roof ? row : rows - 1U - row, THUD_KIND_SOLID);
        }
        if (kind) put(col, roof ? height : rows - 1U - height, (ThudU8)(kind + variant));
    }
}

static void scatter(void)
{
    ThudU16 col;
    ThudU16 row;
    ThudU8 left;
    ThudU8 kind;
    ThudBool any_kind;

    left = random_byte();
    left = (ThudU8)(left >> (random_byte() & 7U));
    any_kind = (random_byte() & 3U) == 0;
    for (; left; left--) {
        col = random_below(cols);
        row = random_below(rows);
        kind = strays[random_byte() & 7U];
        if (any_kind) kind = (ThudU8)random_below(KINDS + 1);
        put(col, row, kind);
    }
}

static void lay_level(void)
{
    ThudU16 at;
    ThudU8 shape;

    shape = (ThudU8)(random_byte() & 7U);
    cols = 12;
    rows = (ThudU16)random_between(9, 12);
    if (shape != 0) cols = (ThudU16)random_between(12, 30);
    thud_level_init(&level, cells, cols, rows, traits, KINDS);
    if (shape == 0) level.rows = (ThudU16)random_between(256, 268);
    if (shape == 1) level.cols = (ThudU16)random_between(256, 290);
    if (shape == 2) level.cols = (ThudU16)random_between(150, 190);
    if (shape == 3) level.rows = (ThudU16)random_between(30, 42);
    first_col = (ThudU16)(level.cols - cols);
    first_row = (ThudU16)(level.rows - rows);
    if (!(random_byte() & 3U)) first_col = first_row = 0;
    for (at = (ThudU16)(level.cols * level.rows); at; at--) cells[at - 1U] = THUD_KIND_EMPTY;
    lay_hills(0);
    if (!(random_byte() & 3U)) lay_hills(1);
    scatter();
#if THUD_BANKS
    level.band_shift = (ThudU8)random_between(3, 6);
    for (at = 0; (ThudU16)(at << level.band_shift) < level.rows; at++) {
        bands[at].cells = &cells[(at << level.band_shift) * level.cols];
        bands[at].bank = 1;
    }
    level.bands = bands;
    level.cells = 0;
#endif
    if (!(random_byte() & 3U)) level.open_edges = (ThudSides)(random_byte() & THUD_ALL_SIDES);
    if (!(random_byte() & 7U)) {
        level.wrapping_edges = (ThudSides)(random_byte() & THUD_ALL_SIDES & ~level.open_edges);
    }
    level.constant = (ThudBool)(random_byte() & 15U);
    thud_map_open(&map, &level);
}

static void drop_in(ThudBody *body)
{
    ThudS16 x;
    ThudS16 y;
    ThudU8 w;
    ThudU8 h;

    w = (ThudU8)random_between(1, random_byte() & 15U ? 17 : 60);
    h = (ThudU8)random_between(1, random_byte() & 15U ? 17 : 40);
    x = (ThudS16)(thud_col_x(&map, (ThudS16)first_col) - 6);
    x = (ThudS16)(x + (ThudS16)random_below((ThudU16)(cols * THUD_CELL_W)));
    y = (ThudS16)(thud_row_y(&map, (ThudS16)first_row) - 6);
    y = (ThudS16)(y + (ThudS16)random_below((ThudU16)((rows - 3U) * THUD_CELL_H)));
    thud_body_init(body, x, y, w, h);
    if (!(random_byte() & 3U)) thud_body_set_slopes(body, (ThudU8)random_below(3));
    if (!(random_byte() & 3U)) thud_body_set_ledges(body, THUD_LEDGES_STOP);
    if (!(random_byte() & 3U)) thud_body_set_passes(body, random_byte());
}

#if THUD_EDITS
static void edit_a_cell(const ThudBody *body)
{
    ThudS16 col;
    ThudS16 row;
    ThudU8 choice;

    choice = random_byte();
    col = (ThudS16)(thud_col_at(&map, body->box.x) + random_between(-3, 4));
    row = (ThudS16)(thud_row_at(&map, body->box.y) + random_between(-2, 4));
    if (choice < 40) col = (ThudS16)random_below(level.cols);
    if (choice > 230) col = (ThudS16)(col ^ (choice & 1U ? 128 : 256));
    if (choice > 245) row = (ThudS16)(row ^ 256);
    if (!(random_byte() & 3U))
        thud_cell_reset(&map, col, row);
    else if (spares_plain_cells == 0 || thud_cell_kind(&map, col, row) > THUD_KIND_SOLID)
        RECORD_TRUTH(thud_cell_set(&map, col, row, strays[random_byte() & 7U]));
}

/* From the box or beside it. A few leave something else in its place. */
static void take_a_coin(const ThudBody *body, ThudU8 choice)
{
    ThudBox box;
    ThudKind becomes;

    box.x = (ThudS16)(body->box.x + random_between(-8, 8));
    box.y = (ThudS16)(body->box.y + random_between(-8, 8));
    box.w = box.h = 12;
    becomes = THUD_KIND_EMPTY;
    if (choice < 45) becomes = strays[choice & 7U];
    RECORD(thud_cell_take(&map, &box, THUD_KIND_COIN, becomes, (ThudCell *)0));
}
#endif

static void record_blocker(const ThudBody *body, ThudSides side)
{
    ThudCell cell;

    if (!side) return;
    RECORD(thud_blocker(body, &map, side, &cell));
    RECORD(cell.col ^ (ThudU16)cell.row << 8);
}

/* Between moves, whatever else reads or changes what a body remembers. */
static void meddle(ThudBody *body)
{
    ThudU8 choice;

    choice = random_byte();
    if (choice < 3) drop_in(body);
    if (choice == 3) thud_body_place(body, body->box.x, body->box.y);
    if (choice >= 4 && choice < 10) {
        choice = (ThudU8)random_between(1, 18);
        RECORD_TRUTH(thud_resize(body, &map, body->box.w, choice, THUD_BOTTOM));
        return;
    }
    if (choice >= 10 && choice < 16) RECORD_TRUTH(thud_on_ground(body, &map));
    if (choice >= 16 && choice < 22) RECORD(thud_ground_kind(body, &map, (ThudCell *)0));
    if (choice >= 22 && choice < 26) RECORD_TRUTH(thud_floor_ahead(body, &map, THUD_LEFT, 4));
    if (choice >= 26 && choice < 30) RECORD(thud_touching(body, &map, THUD_ALL_SIDES));
#if THUD_EDITS
    if (choice >= 30 && choice < 90) take_a_coin(body, choice);
    if (choice > 235) edit_a_cell(body);
    if (choice == 255) {
        for (choice = (ThudU8)random_below(11); choice; choice--) edit_a_cell(body);
    }
#endif
}

static ThudSides play(ThudBody *body, ThudSides sides)
{
    ThudU8 choice;

    meddle(body);
    choice = random_byte();
    if ((sides & (THUD_LEFT | THUD_RIGHT)) != 0 && choice < 160)
        body->vx = random_between(-1030, 1030);
    if (choice < 8 || body->vx == 0) body->vx = random_between(-400, 400);
    if (choice == 8) body->vx = random_between(-3000, 3000);
    if (choice == 9) body->vx = 0;
    if (sides & (THUD_TOP | THUD_BOTTOM)) body->vy = 0;
    choice = random_byte();
    if (choice < 7) body->vy = random_between(-1000, 0);
    if (choice == 7) body->vy = random_between(-3000, 3000);
    if (body->vy < 1024) body->vy = (ThudFix)(body->vy + 64);
    choice = (ThudU8)(random_byte() & 63U);
    if (choice == 0)
        sides = thud_move_x(body, &map);
    else if (choice == 1)
        sides = thud_move_y(body, &map);
    else if (choice == 2)
        sides = thud_move_by(body, &map, (ThudS16)(body->vx >> 7), (ThudS16)(body->vy >> 7));
    else
        sides = thud_move(body, &map);
    RECORD(sides | (ThudU16)body->zones << 8);
    RECORD(body->box.x ^ (ThudU16)body->fx << 8);
    RECORD(body->box.y ^ (ThudU16)body->fy << 8);
    record_blocker(body, sides & (THUD_LEFT | THUD_RIGHT));
    if (choice & 1U) record_blocker(body, sides & (THUD_TOP | THUD_BOTTOM));
    return sides;
}

/* A box that is placed across row 256 has cells on both sides of it. */
static void fall_from_row_256(void)
{
    ThudBody *body;
    ThudU16 at;

    for (at = 0; at < 2U * 260U; at++) cells[at] = at / 2U == 258U;
    cells[2U * 256U] = THUD_KIND_LADDER;
    thud_level_init(&level, cells, 2, 260, traits, KINDS);
    level.constant = 1;
    thud_map_open(&map, &level);
    body = &bodies[0];
    thud_body_init(body, 0, (ThudS16)(thud_row_y(&map, 256) - 2), 4, 4);
    body->vy = 700;
    for (at = 0; at < 16; at++) {
        RECORD(thud_move(body, &map));
        RECORD(body->zones);
        RECORD(body->box.y);
    }
}

#if THUD_EDITS
/* In the same map, a coin that has become a wall stops it growing. */
static void grow_into_an_edit(void)
{
    ThudBody *body;

    body = &bodies[0];
    cells[2U * 4U] = THUD_KIND_COIN;
    thud_map_open(&map, &level);
    thud_edits_init(&map, edits, EDITS);
    thud_cell_set(&map, 0, 4, THUD_KIND_SOLID);
    thud_body_init(body, 0, thud_row_y(&map, 5), 4, 4);
    RECORD(thud_move(body, &map));
    RECORD_TRUTH(thud_resize(body, &map, 4, 6, THUD_BOTTOM));
}
#endif

void conformance_case(ThudU16 number)
{
    ThudU8 frame;
    ThudU16 which;

    if (number == 0) fall_from_row_256();
#if THUD_EDITS
    if (number == 0) grow_into_an_edit();
#endif
    lay_level();
#if THUD_EDITS
    thud_edits_init(&map, edits, EDITS);
    spares_plain_cells = (ThudBool)(number & 3U);
#endif
    for (which = 0; which < BODIES; which++) {
        drop_in(&bodies[which]);
        blocked[which] = 0;
    }
    for (frame = 0; frame < 200; frame++) {
        for (which = 0; which < BODIES; which++) {
            blocked[which] = play(&bodies[which], blocked[which]);
        }
    }
}
