/* A game passes its map on every call and keeps no body, so Thud's mover, which is quick by what a
 * body remembers, would start afresh each time. One look at the tiles ahead settles most moves. */
#include "ngpc_tilecol/ngpc_tilecol.h"

#define TILE_SHIFT 3
#define IN_TILE 7U
#define KINDS 5

/* What a look has met: the sides that it stops, and its types. */
#define MET_SOLID COL_TOP
#define MET_DAMAGE 0x10U
#define MET_LADDER 0x20U
#define MET_ONE_WAY 0x40U
#define MET_OPEN_EDGE 0x80U /* beyond which the coordinates end */

#if NGPC_TILECOL_OPEN_EDGES
#define MET_OUTSIDE MET_OPEN_EDGE
#else
#define MET_OUTSIDE COL_ANY
#endif

#define MAY_STOP (MET_SOLID | MET_OPEN_EDGE)

static const u8 tile_traits[KINDS] = {0, COL_ANY, COL_BOTTOM | MET_ONE_WAY, MET_DAMAGE, MET_LADDER};

/* Pixels are unsigned here, so one comparison finds both ends of the map. */
#define IS_NEGATIVE(delta) ((u16)(delta)&0x8000U)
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
        if (sought & MET_OUTSIDE) return 1;
        if (!sought) met = MET_OUTSIDE;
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
        while (at <= right) {
            kind = map[at];
            at++;
            if (kind && kind < KINDS) {
                kind = tile_traits[kind];
                if (kind & sought) return 1;
                if (!sought) met |= kind;
            }
        }
        if (top == bottom) return met;
        top++;
        left = (u16)(left + cols);
        right = (u16)(right + cols);
    }
}

#define LOOK_ROW(col, left, right, y, sought) look(col, left, y, right, y, sought)
#define HAS_SOLID(col, left, top, right, bottom) look(col, left, top, right, bottom, MET_SOLID)

/* How far a box can go toward `side`, of the `distance` asked. `edge` is its last line of pixels on
 * that side, and runs from `first` to `last`. Only the lines of tiles that it enters stop it. */
static u16 reach(const NgpcTileCol *col, u16 edge, u16 first, u16 last, u16 side, u16 distance)
{
    u16 gap; /* to the next line of tiles */
    u16 step;

    gap = edge & IN_TILE;
    step = (u16)(0U - NGPC_TILE_SIZE);
    if (side & (COL_RIGHT | COL_BOTTOM)) {
        gap ^= IN_TILE;
        step = NGPC_TILE_SIZE;
    }
    while (gap < distance) {
        edge = (u16)(edge + step);
#if NGPC_TILECOL_OPEN_EDGES
        if ((edge & ~IN_TILE) == (step == NGPC_TILE_SIZE ? 0x8000U : 0x7FF8U)) return gap;
#endif
        if (side & (COL_LEFT | COL_RIGHT)) {
            if (look(col, edge, first, edge, last, side)) return gap;
        } else if (LOOK_ROW(col, first, last, edge, side)) {
            return gap;
        }
        gap = (u16)(gap + NGPC_TILE_SIZE);
    }
    return distance;
}

void ngpc_tilecol_move(const NgpcTileCol *col, s16 *rx, s16 *ry, u8 w, u8 h, s16 dx, s16 dy,
                       NgpcMoveResult *result)
{
    u16 met;
    u16 left;
    u16 top;
    u16 right;
    u16 bottom;
    u16 moved;
    u16 sides;

    if (result) {
        result->sides = 0;
        result->tile_x = TILE_PASS;
        result->tile_y = TILE_PASS;
        result->in_ladder = 0;
        result->in_damage = 0;
    }

    if (!result && !(dx | dy)) return;

    /* Everything that the box can pass over. */
    left = (u16)*rx;
    top = (u16)*ry;
    right = LAST(left, w);
    bottom = LAST(top, h);
    if (IS_NEGATIVE(dx)) {
        if (IS_NEGATIVE(dy))
            met = look(col, (u16)(left + (u16)dx), (u16)(top + (u16)dy), right, bottom, 0);
        else
            met = look(col, (u16)(left + (u16)dx), top, right, (u16)(bottom + (u16)dy), 0);
    } else if (IS_NEGATIVE(dy)) {
        met = look(col, left, (u16)(top + (u16)dy), (u16)(right + (u16)dx), bottom, 0);
    } else {
        met = look(col, left, top, (u16)(right + (u16)dx), (u16)(bottom + (u16)dy), 0);
    }
    if (!met) {
        *rx = (s16)(left + (u16)dx);
        *ry = (s16)(top + (u16)dy);
        return;
    }

    sides = 0;
    if (dx) {
        if (!(met & MAY_STOP)) {
            moved = (u16)dx;
        } else if (IS_NEGATIVE(dx)) {
            moved = (u16)(0U - reach(col, left, top, bottom, COL_LEFT, (u16)(0U - (u16)dx)));
            if (moved != (u16)dx) sides = COL_LEFT;
        } else {
            moved = reach(col, right, top, bottom, COL_RIGHT, (u16)dx);
            if (moved != (u16)dx) sides = COL_RIGHT;
        }
        left = (u16)(left + moved);
        right = (u16)(right + moved);
        *rx = (s16)left;
    }
    if (dy) {
        if (!(met & (MAY_STOP | MET_ONE_WAY))) {
            moved = (u16)dy;
        } else if (IS_NEGATIVE(dy)) {
            moved = (u16)(0U - reach(col, top, left, right, COL_TOP, (u16)(0U - (u16)dy)));
            if (moved != (u16)dy) sides |= COL_TOP;
        } else {
            moved = reach(col, bottom, left, right, COL_BOTTOM, (u16)dy);
            if (moved != (u16)dy) sides |= COL_BOTTOM;
        }
        top = (u16)(top + moved);
        bottom = (u16)(bottom + moved);
        *ry = (s16)top;
    }
    if (!result) return;

    result->sides = (u8)sides;
    if (sides & (COL_LEFT | COL_RIGHT)) result->tile_x = TILE_SOLID;
    if (sides & (COL_TOP | COL_BOTTOM)) result->tile_y = TILE_SOLID;
    if ((met & MET_ONE_WAY) && (sides & COL_BOTTOM)) {
        moved = (u16)(bottom + 1U);
        if (!(met & MET_SOLID) || !HAS_SOLID(col, left, moved, right, moved))
            result->tile_y = TILE_ONE_WAY;
    }
    if (!(met & (MET_LADDER | MET_DAMAGE))) return;
    if (dx | dy) met = look(col, left, top, right, bottom, 0);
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

    if (!max_dist) return 0;
    right = LAST(x, w);
    below = (u16)(LAST(y, h) + 1U);
    if (LOOK_ROW(col, (u16)x, right, below, GROUND_AT(below))) return 0;
    return (s16)(reach(col, below, (u16)x, right, COL_BOTTOM, (u16)(max_dist - 1U)) + 1U);
}

/* For a game that takes its address. */
#undef ngpc_tilecol_is_solid
u8 ngpc_tilecol_is_solid(const NgpcTileCol *col, s16 tx, s16 ty)
{
    return thud_ngpc_is_solid(col, tx, ty);
}
