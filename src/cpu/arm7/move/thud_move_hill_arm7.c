/* The GBA's mover on hills.
 *
 * Where floor slopes and flat ground join into one surface, solid below and open above, the rules
 * of thud_slide.c come down to one: the middle of the feet stays on or above that surface. So each
 * column is checked once, as the box enters it, and the body keeps its surface cell in
 * body->memory.hill. A move (thud_move_walk_arm7.h) then needs only heights. Anything else near a
 * slope goes to the portable C. */
#include "thud_mover.h"

#if THUD_CPU_ARM7 && THUD_MOVER_KERNEL && THUD_SLOPES
#include "thud_move_arm7.h"

#define PRIVATE static HELPER(thud_arm_hill) __attribute__((noinline))
#define RARELY(condition) __builtin_expect((condition) != 0, 0)

#define LAST_IN_COL (THUD_CELL_W - 1)
#define LAST_IN_ROW (THUD_CELL_H - 1)
#define STEEPEST ((LAST_IN_ROW >> COL_SHIFT) + 1) /* pixels up for one along */

/* The ground's y at x. */
INLINE int height(const ThudBody *body, int x)
{
    unsigned surface = SURFACE(body, x >> COL_SHIFT);
    unsigned along = (unsigned)(surface & THICK_LEFT ? ~x : x) & LAST_IN_COL;
    unsigned halves = surface & LOW ? along : 0;

    if (surface & FULL) halves += surface & LOW ? THUD_CELL_W : 2 * along;
    return ((ROW_OF(surface) + 1) << ROW_SHIFT) - (int)(halves << ROW_SHIFT >> (COL_SHIFT + 1));
}

/* A cell's shape, noting its zones. A row past the map's top or bottom is no part of a hill. */
PRIVATE unsigned shape_at(ThudBody *body, const ThudMap *map, int col, int row)
{
    unsigned trait;

    if (RARELY((unsigned)row >= map->level.rows)) return THUD_TOP;
    trait = trait_at(map, (unsigned)col, (unsigned)row, 1);
    if (!RARELY(trait >> 8)) return trait;
    body->memory.hill.zoned |= (ThudU8)(1U << SLOT(col));
    return trait >> 8 & body->passes ? THUD_OPEN : trait & 0xFFU;
}

/* Looks down a column for a cell that is not THUD_OPEN, or not THUD_SOLID. Returns its shape and
 * leaves *row at it, or returns `shape` if there is none by row `last`. */
INLINE unsigned other_than(unsigned shape, ThudBody *body, const ThudMap *map, int col, int *row,
                           int last)
{
    const ThudU8 *cell;
    unsigned found;

    if (IS_PLAIN(map) && *row >= 0 && last < map->level.rows) {
        cell = map->plain_cells + (unsigned)*row * map->plain_cols + col;
        for (; *cell == (shape & 1U); cell += map->plain_cols)
            if (++*row > last) return shape;
        if (*cell <= THUD_KIND_SOLID) return shape ^ THUD_SOLID;
    }
    while ((found = shape_at(body, map, col, *row)) == shape && ++*row <= last) continue;
    return found;
}

/* Whether a row has that shape in the hill's columns: all of them for THUD_SOLID, and for
 * THUD_OPEN those whose surface is lower. */
PRIVATE int row_is(ThudBody *body, const ThudMap *map, int row, unsigned shape)
{
    const ThudU8 *cells = 0;
    int col;

    if (IS_PLAIN(map) && (unsigned)row < map->level.rows)
        cells = map->plain_cells + (unsigned)row * map->plain_cols;
    for (col = body->memory.hill.first; col <= body->memory.hill.last; col++) {
        if (cells && cells[col] == (shape & 1U)) continue;
        if ((shape || row < ROW_OF(SURFACE(body, col))) && shape_at(body, map, col, row) != shape)
            return 0;
    }
    return 1;
}

KERNEL(thud_arm_clear_sky) int thud_arm_clear_sky(ThudBody *body, const ThudMap *map, int y)
{
    while (y >> ROW_SHIFT < body->memory.hill.sky)
        if (!row_is(body, map, --body->memory.hill.sky, THUD_OPEN)) return 0;
    return 1;
}

/* Twice the row of a surface's left or right end, and more to tell half-way ends apart. */
INLINE unsigned end_of(unsigned surface, unsigned left)
{
    unsigned thick = (surface & THICK_LEFT) == left;
    unsigned level = (surface >> 3) * 4;

    if ((surface & HIGH) == (thick ? LOW : HIGH)) return level + 1 + (surface & THICK_LEFT);
    return thick && (surface & HIGH) ? level : level + 4;
}

/* Drops the columns that a box at x has left. Returns the row of the lowest surface that remains.
 */
INLINE int trim(ThudBody *body, int x)
{
    ThudHill *hill = &body->memory.hill;
    int first = x >> COL_SHIFT;
    int last = (x + body->box.w - 1) >> COL_SHIFT;
    unsigned lowest = 0;
    unsigned zoned = 0;

    if (first < hill->first) first = hill->first;
    if (last > hill->last) last = hill->last;
    hill->first = (ThudS16)first;
    hill->last = (ThudS16)last;
    if (RARELY(hill->zoned)) {
        for (x = first; x <= last; x++) zoned |= hill->zoned & 1U << SLOT(x);
        hill->zoned = (ThudU8)zoned;
        hill->recheck = 1;
    }
    for (; first <= last; first++)
        if (lowest < SURFACE(body, first)) lowest = SURFACE(body, first);
    return ROW_OF(lowest);
}

KERNEL(thud_arm_enter) int thud_arm_enter(ThudBody *body, const ThudMap *map, int way, int place)
{
    ThudHill *hill = &body->memory.hill;
    int lowest = trim(body, place & 0xFFFF);
    int col = way > 0 ? hill->last + 1 : hill->first - 1;
    int feet_row = ((place >> 16) + body->box.h - 1) >> ROW_SHIFT;
    unsigned beside = way ? SURFACE(body, col - way) : (unsigned)feet_row << 3;
    int row = place >> (16 + ROW_SHIFT);
    unsigned surface;
    unsigned shape;

    hill->sky = (ThudS16)row;
    if (RARELY((unsigned)col >= map->level.cols)) return IRREGULAR;
    if (row >= ROW_OF(beside)) row = ROW_OF(beside) - 1;
    shape = other_than(THUD_OPEN, body, map, col, &row, ROW_OF(beside) + (way ? 1 : 4));
    if (shape == THUD_SOLID) {
        if (RARELY(row < ROW_OF(beside) + !(beside & HIGH)))
            return way && row >= hill->sky && row <= feet_row ? row : IRREGULAR;
        surface = (unsigned)(row - 1) << 3;
    } else {
        if (RARELY(!shape || (shape & (THUD_SLOPE_CEILING | THUD_ALL_SIDES)))) return IRREGULAR;
        surface = (unsigned)row << 3 | shape >> 5 | (shape >> 4 & THICK_LEFT);
    }
    if (way && end_of(surface, way > 0) != end_of(beside, way < 0)) return IRREGULAR;

    /* Every column must be solid to just below the lowest surface. */
    if (ROW_OF(surface) > lowest) {
        lowest = ROW_OF(surface);
        if (way && !row_is(body, map, lowest + 1, THUD_SOLID)) return IRREGULAR;
    }
    if (row++ <= lowest && other_than(THUD_SOLID, body, map, col, &row, lowest + 1) != THUD_SOLID)
        return IRREGULAR;

    SURFACE(body, col) = (ThudU16)surface;
    if (way <= 0) hill->first = (ThudS16)col;
    if (way >= 0) hill->last = (ThudS16)col;
    hill->flats = (ThudU8)(surface & HIGH ? 0 : hill->flats + 1);
    if (hill->flats > FLATS_KEPT) hill->recheck = 1;
    return JOINS;
}

KERNEL(thud_arm_find_hill) int thud_arm_find_hill(ThudBody *body, const ThudMap *map)
{
    const ThudBox *box = &body->box;
    ThudHill *hill = &body->memory.hill;
    int x = box->x;
    int place = x | box->y << 16;
    int left;
    int right;

    if (box->w > (THUD_HILL_COLUMNS - 2) * THUD_CELL_W || box->h <= STEEPEST) return 0;
    hill->first = (ThudS16)(((x + (box->w >> 1)) >> COL_SHIFT) + 1);
    hill->last = -1;
    hill->zoned = 0;
    hill->flats = 0;
    if (thud_arm_enter(body, map, 0, place) != JOINS) return 0;
    while (hill->first > x >> COL_SHIFT)
        if (thud_arm_enter(body, map, -1, place) != JOINS) return 0;
    while (hill->last < (x + box->w - 1) >> COL_SHIFT)
        if (thud_arm_enter(body, map, 1, place) != JOINS) return 0;
    left = height(body, x + ((box->w - 1) >> 1));
    right = height(body, x + (box->w >> 1));
    hill->ground = (ThudS16)(left < right ? left : right);
    hill->recheck = body->zones;
    body->state = (ThudU8)((body->state & ~THUD_ALL_SIDES) | THUD_NEAR_SLOPE);
    return box->y + box->h <= hill->ground;
}

#endif
