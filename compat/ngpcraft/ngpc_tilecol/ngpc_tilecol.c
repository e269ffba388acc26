/* A game passes its map on every call and keeps no body, so Thud's mover, which is quick by what a
 * body remembers, would start afresh each time. A move reads only the lines of tiles that it
 * enters.
 */
#include "ngpc_tilecol/ngpc_tilecol.h"

#define TILE_SHIFT 3
#define IN_TILE 7U
#define KINDS 5

/* What a look has met: the sides that it stops, and its types. */
#define MET_SOLID COL_TOP
#define MET_DAMAGE 0x10U
#define MET_LADDER 0x20U

static const u8 tile_traits[KINDS] = {0, COL_ANY, COL_BOTTOM, MET_DAMAGE, MET_LADDER};

/* Pixels are unsigned here, so one comparison finds both ends of the map. */
#define IS_NEGATIVE(delta) ((u16)(delta) >= 0x8000U)
#define LAST_TILE 0x1FFFU /* of the coordinates, and so the one before the map */
#define LAST(first, size) ((u16)((u16)(first) + ((size) ? (u16)(size)-1U : 0U)))

/* What is under the pixels from left, top to right, bottom, all included. Or, given `sought`, 1 as
 * soon as it meets any of that, else 0. */
static u16 look(const NgpcTileCol *col, u16 left, u16 top, u16 right, u16 bottom, u16 sought)
{
    const u8 THUD_ROM *map;
    u16 cols;
    u16 met;
    u16 kind;
    u16 at;

    cols = col->map_w;
    left = (u16)(left >> TILE_SHIFT);
    top = (u16)(top >> TILE_SHIFT);
    right = (u16)(right >> TILE_SHIFT);
    bottom = (u16)(bottom >> TILE_SHIFT);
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

    /* From here left and right are places in the map. */
    map = col->map;
    at = (u16)(top * cols);
    left = (u16)(left + at);
    right = (u16)(right + at);
    for (;;) {
        at = left;
        for (;;) {
            kind = map[at];
            if (kind && kind < KINDS) {
                kind = tile_traits[kind];
                if (kind & sought) return 1;
                if (!sought) met = (u16)(met | kind);
            }
            if (at >= right) break;
            at++;
        }
        if (top >= bottom) return met;
        top++;
        left = (u16)(left + cols);
        right = (u16)(right + cols);
    }
}

#define LOOK_ROW(col, left, right, y, sought) look(col, left, y, right, y, sought)
#define HAS_SOLID(col, left, top, right, bottom) look(col, left, top, right, bottom, MET_SOLID)

#define BY_ONE_WAY 0x8000U

/* How far a box can go toward `side`, of the `distance` asked, with BY_ONE_WAY added if only such
 * tiles stop it. `edge` is its last line of pixels on that side, and runs from `first` to `last`.
 * `way` is 1 or LAST_TILE. `gap` is the pixels to the next line of tiles, and less than `distance`.
 */
static u16 reach(const NgpcTileCol *col, u16 edge, u16 first, u16 last, u16 side, u16 way, u16 gap,
                 u16 distance)
{
    const u8 THUD_ROM *map;
    u16 lines, length;        /* of the map, in tiles */
    u16 line_step, tile_step; /* between places in the map */
    u16 until;                /* the gap at which to read no more */
    u16 at, kind;

    first = (u16)(first >> TILE_SHIFT);
    last = (u16)(last >> TILE_SHIFT);
    if (side < COL_TOP) {
        lines = col->map_w;
        length = col->map_h;
    } else {
        lines = col->map_h;
        length = col->map_w;
    }
    edge = (u16)((u16)((u16)(edge >> TILE_SHIFT) + way) & LAST_TILE);
#if NGPC_TILECOL_OPEN_EDGES
    if (first > last) first = 0;
    if (first >= length) lines = 0;
    if (last >= length) last = (u16)(length - 1U);
outside:
    for (; edge >= lines; edge = (u16)((u16)(edge + way) & LAST_TILE)) {
        if (edge == (way == 1 ? 0x1000U : 0x0FFFU)) return gap; /* the coordinates end */
        gap += NGPC_TILE_SIZE;
        if (gap >= distance) return distance;
    }
#else
    if (edge >= lines || last >= length || first > last) return gap;
#endif

    /* From here first and last are places in the map. */
    if (side < COL_TOP) {
        line_step = 1;
        tile_step = lines;
        at = (u16)(last - first);
        first = (u16)((u16)(first * lines) + edge);
        last = first;
        if (at) last = (u16)((u16)(at * lines) + first);
    } else {
        line_step = length;
        tile_step = 1;
        at = (u16)(edge * length);
        first = (u16)(first + at);
        last = (u16)(last + at);
    }
    if (way < LAST_TILE) {
        until = (u16)(lines - edge);
    } else {
        until = (u16)(edge + 1U);
        line_step = (u16)(0U - line_step);
    }
    until = (u16)((u16)(until << TILE_SHIFT) + gap);
    if (until > distance) until = distance;
    map = col->map;
    for (;;) {
        at = first;
        for (;;) {
            kind = map[at];
            if (kind) {
                if (kind == TILE_SOLID) return gap;
                if (kind == TILE_ONE_WAY && side == COL_BOTTOM) until = 0;
            }
            if (at >= last) break;
            at = (u16)(at + tile_step);
        }
        gap += NGPC_TILE_SIZE;
        if (gap >= until) break;
        first = (u16)(first + line_step);
        last = (u16)(last + line_step);
    }
    if (!until) return (u16)(gap + (BY_ONE_WAY - NGPC_TILE_SIZE));
    if (gap >= distance) return distance;
#if NGPC_TILECOL_OPEN_EDGES
    edge = way == 1 ? lines : LAST_TILE;
    lines = 0;
    goto outside;
#else
    return gap;
#endif
}

/* Takes the box from `low` to `high` along one axis by `delta`, or until it is stopped. */
#define ADVANCE(delta, low, high, first, last, back_side, forth_side)                              \
    distance = (u16)(delta);                                                                       \
    if (IS_NEGATIVE(distance)) {                                                                   \
        distance = (u16)(0U - distance);                                                           \
        moved = (u16)((low)&IN_TILE);                                                              \
        if (moved < distance) {                                                                    \
            moved = reach(col, low, first, last, back_side, LAST_TILE, moved, distance);           \
            if (moved != distance) {                                                               \
                sides = (u16)(sides | (back_side));                                                \
                distance = moved;                                                                  \
            }                                                                                      \
        }                                                                                          \
        distance = (u16)(0U - distance);                                                           \
    } else {                                                                                       \
        moved = (u16)((u16)((high)&IN_TILE) ^ IN_TILE);                                            \
        if (moved < distance) {                                                                    \
            moved = reach(col, high, first, last, forth_side, 1, moved, distance);                 \
            if (moved != distance) {                                                               \
                sides = (u16)(sides | (forth_side));                                               \
                distance = (u16)(moved & (BY_ONE_WAY - 1U));                                       \
            }                                                                                      \
        }                                                                                          \
    }                                                                                              \
    (low) = (u16)((low) + distance);                                                               \
    (high) = (u16)((high) + distance)

void ngpc_tilecol_move(const NgpcTileCol *col, s16 *rx, s16 *ry, u8 w, u8 h, s16 dx, s16 dy,
                       NgpcMoveResult *result)
{
    u16 left, top, right, bottom;
    u16 distance, moved, sides, met;

    if (!dx && !dy && !result) return;
    left = (u16)*rx;
    top = (u16)*ry;
    right = w;
    if (right) right--;
    right = (u16)(right + left);
    bottom = h;
    if (bottom) bottom--;
    bottom = (u16)(bottom + top);
    sides = moved = 0;
    if (dx) {
        ADVANCE(dx, left, right, top, bottom, COL_LEFT, COL_RIGHT);
        *rx = (s16)left;
    }
    if (dy) {
        ADVANCE(dy, top, bottom, left, right, COL_TOP, COL_BOTTOM);
        *ry = (s16)top;
    }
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
            if (moved >= BY_ONE_WAY) result->tile_y = TILE_ONE_WAY;
        }
    }
    met = look(col, left, top, right, bottom, 0);
    if (met < MET_DAMAGE) return;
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
    return (u8)look(col, (u16)x, (u16)y, right, bottom, COL_BOTTOM);
}

/* What stops feet that are just above the pixel row y: one-way tiles too, if it is their first. */
#define GROUND_AT(y) ((y)&IN_TILE ? MET_SOLID : COL_BOTTOM)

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
    u16 right;
    u16 below;
    u16 gap, distance;

    if (!max_dist) return 0;
    right = LAST(x, w);
    below = (u16)(LAST(y, h) + 1U);
    if (LOOK_ROW(col, (u16)x, right, below, GROUND_AT(below))) return 0;
    distance = max_dist;
    distance--;
    gap = (u16)((u16)(below & IN_TILE) ^ IN_TILE);
    if (gap < distance) distance = reach(col, below, (u16)x, right, COL_BOTTOM, 1, gap, distance);
    return (s16)((u16)(distance & (BY_ONE_WAY - 1U)) + 1U);
}

/* For a game that takes its address. */
#undef ngpc_tilecol_is_solid
u8 ngpc_tilecol_is_solid(const NgpcTileCol *col, s16 tx, s16 ty)
{
    return thud_ngpc_is_solid(col, tx, ty);
}
