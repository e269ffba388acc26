/* A game passes its map on every call and keeps no body, so Thud's mover, which is quick by what a
 * body remembers, would start afresh each time. A move reads only the lines of tiles that it
 * enters.
 */
#include "ngpc_tilecol/ngpc_tilecol.h"

#define TILE_SHIFT 3
#define IN_TILE 7U

#define LESS(a, b) ((u16)((u16)(a) - (b)))
#define PLUS(a, b) ((u16)((u16)(a) + (b)))
#define TIMES(a, b) ((u16)((a) * (b)))
#define TO_TILES(pixels) ((u16)((pixels) >> TILE_SHIFT))
#define TO_PIXELS(tiles) ((u16)((tiles) << TILE_SHIFT))

/* What a look that gathers has met. */
#define GATHER TILE_PASS
#define MET_DAMAGE 1U
#define MET_LADDER 2U

/* Pixels are unsigned here, so one comparison finds both ends of the map. */
#define SIGN 0x8000U
#define IS_NEGATIVE(delta) ((u16)(delta) >= SIGN)
#define LAST(first, size) ((u16)((u16)(first) + ((size) ? (u16)(size)-1U : 0U)))

/* Reads the tiles under the pixels from left, top to right, bottom, all included. Returns whether
 * it meets a type from TILE_SOLID up to `sought`, or for GATHER, the MET_ flags.
 *
 * Here and below, map[at] would cost t900cc a third more than *(map + at). */
static u16 look(const NgpcTileCol *col, u16 left, u16 top, u16 right, u16 bottom, u16 sought)
{
    const u8 THUD_ROM *map;
    u16 cols;
    u16 met;
    u16 kind;
    u16 at;

    cols = col->map_w;
    left = TO_TILES(left);
    top = TO_TILES(top);
    right = TO_TILES(right);
    bottom = TO_TILES(bottom);
    met = 0;
    if (right >= cols || bottom >= col->map_h || left > right || top > bottom) {
#if !NGPC_TILECOL_OPEN_EDGES
        if (sought) return 1;
#endif
        if (left > right) left = 0;
        if (top > bottom) top = 0;
        if (left >= cols || top >= col->map_h) return met;
        if (right >= cols) right = (u16)(cols - 1U);
        if (bottom >= col->map_h) bottom = (u16)((u16)col->map_h - 1U);
    }

    /* From here the map starts at each row's last tile, and right and bottom are counts. */
    map = col->map + PLUS(TIMES(top, cols), right);
    right = LESS(right, left);
    bottom = LESS(bottom, top);
    for (;;) {
        at = right;
        for (;;) {
            kind = *(map - at);
            if (kind) {
                if (sought) {
                    if (kind <= sought) return 1;
                } else if (kind >= TILE_DAMAGE) {
                    if (kind == TILE_DAMAGE) met |= MET_DAMAGE;
                    if (kind == TILE_LADDER) met |= MET_LADDER;
                }
            }
            if (!at) break;
            at--;
        }
        if (!bottom) return met;
        bottom--;
        map = map + cols;
    }
}

#define LOOK_ROW(col, left, right, y, sought) look(col, left, y, right, y, sought)
#define HAS_SOLID(col, left, top, right, bottom) look(col, left, top, right, bottom, TILE_SOLID)

#define BY_ONE_WAY 0x8000U

/* A floor makes its line the last, in which a solid tile may yet be met. */
#define MEET_TILE(at)                                                                              \
    kind = *(map + (at));                                                                          \
    if (kind && kind < TILE_DAMAGE) {                                                              \
        if (kind < TILE_ONE_WAY) goto solid;                                                       \
        if (lands && !landed) {                                                                    \
            landed = PLUS(unread, BY_ONE_WAY);                                                     \
            unread = 1;                                                                            \
        }                                                                                          \
    }

/* Reads up to `unread` lines of tiles, from the one that runs from `first` to `span` after it.
 * Returns how many a box cannot enter. If it `lands`, one-way tiles stop it too, and BY_ONE_WAY is
 * added if only they do. */
static u16 scan(const u8 THUD_ROM *map, u16 first, u16 span, u16 tile_step, u16 line_step,
                u16 unread, u16 lands)
{
    u16 at, kind, landed;

    landed = 0;
    while (unread) {
        MEET_TILE(first)
        if (span) {
            at = span;
            while (at) {
                MEET_TILE(PLUS(first, at))
                at = LESS(at, tile_step);
            }
        }
        first = PLUS(first, line_step);
        unread--;
    }
    return landed;
solid:
    if (landed) return LESS(landed, BY_ONE_WAY);
    return unread;
}

/* A move along x reads columns, and one along y reads rows. */
#define SCAN_x()                                                                                   \
    scan(map, PLUS(TIMES(first, cols), edge), TIMES(LESS(last, first), cols), cols, step, lines, 0)
#define SCAN_y()                                                                                   \
    scan(map, PLUS(TIMES(edge, cols), first), LESS(last, first), 1, step, lines,                   \
         (u16)(side & COL_BOTTOM))

#if NGPC_TILECOL_OPEN_EDGES
/* Outside the map, only the ends of the coordinates stop a box. */
#define KEEP_IN_RANGE(delta, room, end_side, cut_delta)                                            \
    if (distance > (room)) {                                                                       \
        distance = (room);                                                                         \
        (delta) = (s16)(cut_delta);                                                                \
        sides |= (end_side);                                                                       \
    }

/* Cuts the box's side to the map, and skips the lines before the map. */
#define ENTER_MAP(axis, along, across)                                                             \
    if (first > last) first = 0;                                                                   \
    if (first >= (across) || !(along)) goto arrived_##axis;                                        \
    if (last >= (across)) last = LESS(across, 1U);                                                 \
    if (edge >= (along)) {                                                                         \
        if (IS_NEGATIVE(step)) {                                                                   \
            if (edge >= TO_TILES(SIGN)) goto arrived_##axis;                                       \
            gap = PLUS(gap, TO_PIXELS(LESS(lines, along)));                                        \
            edge = LESS(along, 1U);                                                                \
        } else {                                                                                   \
            if (edge < TO_TILES(SIGN)) goto arrived_##axis;                                        \
            gap = LESS(gap, TO_PIXELS(edge));                                                      \
            edge = 0;                                                                              \
        }                                                                                          \
        if (distance <= gap) goto arrived_##axis;                                                  \
        lines = (along);                                                                           \
    }
#define UNLESS_STOPPED(axis)                                                                       \
    if (!barred) goto arrived_##axis;
#else
/* A box stops where the map does. */
#define KEEP_IN_RANGE(delta, room, end_side, cut_delta)
#define ENTER_MAP(axis, along, across)                                                             \
    if ((along) <= edge || last >= (across) || first > last) goto stopped_##axis;
#define UNLESS_STOPPED(axis)                                                                       \
    if (distance <= gap) goto arrived_##axis;                                                      \
    stopped_##axis:
#endif

/* Takes the box from `low` to `high` along one axis by `delta`, or until it is stopped. It runs
 * from `start` to `end` on the other. `edge` is the next line of tiles that it would enter, `gap`
 * the pixels to that, and `lines` those from there to the map's end. */
#define ADVANCE(axis, delta, low, high, start, end, along, across, line_step, back_side,           \
                forth_side)                                                                        \
    distance = (u16)(delta);                                                                       \
    if (IS_NEGATIVE(distance)) {                                                                   \
        distance = LESS(0, distance);                                                              \
        KEEP_IN_RANGE(delta, LESS(low, SIGN), back_side, LESS(0, distance))                        \
        gap = (u16)((low)&IN_TILE);                                                                \
        if (distance <= gap) goto arrived_##axis;                                                  \
        lines = TO_TILES(low);                                                                     \
        edge = LESS(lines, 1U);                                                                    \
        step = LESS(0, line_step);                                                                 \
        side = (back_side);                                                                        \
    } else {                                                                                       \
        KEEP_IN_RANGE(delta, LESS(SIGN - 1U, high), forth_side, distance)                          \
        gap = (u16)((u16)((high)&IN_TILE) ^ IN_TILE);                                              \
        if (distance <= gap) goto arrived_##axis;                                                  \
        edge = TO_TILES(PLUS(high, NGPC_TILE_SIZE));                                               \
        lines = LESS(along, edge);                                                                 \
        step = (line_step);                                                                        \
        side = (forth_side);                                                                       \
    }                                                                                              \
    first = TO_TILES(start);                                                                       \
    last = TO_TILES(end);                                                                          \
    ENTER_MAP(axis, along, across)                                                                 \
    asked = TO_TILES(PLUS(LESS(distance, gap), IN_TILE));                                          \
    if (lines > asked) lines = asked;                                                              \
    barred = SCAN_##axis();                                                                        \
    gap = PLUS(TO_PIXELS(LESS(lines, barred)), gap);                                               \
    UNLESS_STOPPED(axis)                                                                           \
    sides = (u16)(sides | side);                                                                   \
    if (side < (forth_side)) gap = LESS(0, gap);                                                   \
    (delta) = (s16)gap;                                                                            \
    arrived_##axis : (high) = PLUS(high, delta);                                                   \
    (low) = PLUS(low, delta)

void ngpc_tilecol_move(const NgpcTileCol *col, s16 *rx, s16 *ry, u8 w, u8 h, s16 dx, s16 dy,
                       NgpcMoveResult *result)
{
    const u8 THUD_ROM *map;
    u16 cols, rows;
    u16 left, top, right, bottom;
    u16 distance, gap, side, step;
    u16 edge, first, last, lines, asked, barred;
    u16 sides, met;

    if (!dx && !dy && !result) return;
    left = (u16)*rx;
    top = (u16)*ry;
    right = w;
    if (right) right--;
    right = (u16)(right + left);
    bottom = h;
    if (bottom) bottom--;
    bottom = (u16)(bottom + top);
    sides = barred = 0;
    if (!dx && !dy) goto rest;
    map = col->map;
    cols = col->map_w;
    rows = col->map_h;
    if (dx) {
        ADVANCE(x, dx, left, right, top, bottom, cols, rows, 1U, COL_LEFT, COL_RIGHT);
        *rx = (s16)left;
    }
    if (dy) {
        ADVANCE(y, dy, top, bottom, left, right, rows, cols, cols, COL_TOP, COL_BOTTOM);
        *ry = (s16)top;
    }
rest:
    if (!result) return;

    result->sides = 0;
    result->tile_x = TILE_PASS;
    result->tile_y = TILE_PASS;
    result->in_ladder = 0;
    result->in_damage = 0;
    if (sides) {
        result->sides = (u8)sides;
        if (sides & (COL_LEFT | COL_RIGHT)) result->tile_x = TILE_SOLID;
        if (sides >= COL_TOP) {
            result->tile_y = TILE_SOLID;
            if (barred >= BY_ONE_WAY) result->tile_y = TILE_ONE_WAY;
        }
    }
    met = look(col, left, top, right, bottom, GATHER);
    if (!met) return;
    if (met & MET_LADDER) result->in_ladder = 1;
    if (met & MET_DAMAGE) result->in_damage = 1;
}

#define IS_PAST(col, tx, ty) ((u16)(tx) >= (col)->map_w || (u16)(ty) >= (col)->map_h)
#define TILE_AT(col, tx, ty) ((col)->map[(u16)((u16)((u16)(col)->map_w * (u16)(ty)) + (u16)(tx))])

/* A negative tile would be past the map too, but this way takes no reading of it. */
u8 ngpc_tilecol_type(const NgpcTileCol *col, s16 tx, s16 ty)
{
    if (tx < 0 || ty < 0 || IS_PAST(col, tx, ty)) return TILE_SOLID;
    return TILE_AT(col, tx, ty);
}

u8 ngpc_tilecol_type_at(const NgpcTileCol *col, s16 wx, s16 wy)
{
    if (wx < 0 || wy < 0) return TILE_SOLID;
    return ngpc_tilecol_type(col, (s16)((u16)wx >> TILE_SHIFT), (s16)((u16)wy >> TILE_SHIFT));
}

u8 thud_ngpc_is_solid(const NgpcTileCol *col, s16 tx, s16 ty)
{
    if (tx < 0 || ty < 0 || IS_PAST(col, tx, ty) || TILE_AT(col, tx, ty) == TILE_SOLID) return 1;
    return 0;
}

u8 ngpc_tilecol_rect_solid(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h)
{
    return (u8)HAS_SOLID(col, (u16)x, (u16)y, LAST(x, w), LAST(y, h));
}

u8 ngpc_tilecol_rect_ground(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h, s16 prev_bottom)
{
    u16 right;
    u16 bottom;
    s16 passed; /* the last row of pixels in prev_bottom's tile */

    right = LAST(x, w);
    bottom = LAST(y, h);
    passed = (s16)((u16)prev_bottom | IN_TILE);
    if (passed >= y) {
        if (passed >= (s16)bottom) return (u8)HAS_SOLID(col, (u16)x, (u16)y, right, bottom);
        if (HAS_SOLID(col, (u16)x, (u16)y, right, (u16)passed)) return 1;
        y = (s16)(passed + 1);
    }
    return (u8)look(col, (u16)x, (u16)y, right, bottom, TILE_ONE_WAY);
}

/* What stops feet that are just above the pixel row y: one-way tiles too, if it is their first. */
#define GROUND_AT(y) ((y)&IN_TILE ? TILE_SOLID : TILE_ONE_WAY)

u8 ngpc_tilecol_on_ground(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h)
{
    u16 below;

    below = (u16)(LAST(y, h) + 1U);
    return (u8)LOOK_ROW(col, (u16)x, LAST(x, w), below, GROUND_AT(below));
}

u8 ngpc_tilecol_on_ceiling(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h)
{
    u16 right, above;

    (void)h;
    right = LAST(x, w); /* as an argument, t900cc gives `w` the high byte of `above` */
    above = (u16)((u16)y - 1U);
    return (u8)HAS_SOLID(col, (u16)x, above, right, above);
}

u8 ngpc_tilecol_on_wall_left(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h)
{
    u16 beside;

    (void)w;
    beside = (u16)((u16)x - 1U);
    return (u8)HAS_SOLID(col, beside, (u16)y, beside, LAST(y, h));
}

u8 ngpc_tilecol_on_wall_right(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h)
{
    u16 beside;

    beside = (u16)(LAST(x, w) + 1U);
    return (u8)HAS_SOLID(col, beside, (u16)y, beside, LAST(y, h));
}

s16 ngpc_tilecol_ground_dist(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h, u8 max_dist)
{
    u16 right, below, rest;

    if (!max_dist) return 0;
    right = LAST(x, w);
    below = (u16)(LAST(y, h) + 1U);
    if (LOOK_ROW(col, (u16)x, right, below, GROUND_AT(below))) return 0;

    /* That row of pixels is free, and falls the rest of the way. */
    y = (s16)below;
    rest = max_dist;
    rest--;
    if (rest) ngpc_tilecol_move(col, &x, &y, w, 1, 0, (s16)rest, (NgpcMoveResult *)0);
    return (s16)PLUS(LESS(y, below), 1U);
}

/* For a game that takes its address. */
#undef ngpc_tilecol_is_solid
u8 ngpc_tilecol_is_solid(const NgpcTileCol *col, s16 tx, s16 ty)
{
    return thud_ngpc_is_solid(col, tx, ty);
}
