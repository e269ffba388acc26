/* A game passes its map on every call and keeps no body, so Thud's mover has to start afresh each
 * time. One look at the tiles ahead settles most moves without it. */
#include "ngpc_tilecol/ngpc_tilecol.h"

#include "thud/move.h"
#include "thud_bytes.h"

#define TILE_SHIFT 3
#define IN_TILE 7U
#define KINDS 5

/* Bits of a trait. Only solid tiles have THUD_TOP, and one-way tiles carry a mark of their own. */
#define MET_SOLID THUD_TOP
#define MET_DAMAGE 0x0100U
#define MET_LADDER 0x0200U
#define MET_ONE_WAY 0x4000U
#define MET_OPEN_EDGE 0x8000U

#if NGPC_TILECOL_OPEN_EDGES
#define MET_OUTSIDE MET_OPEN_EDGE
#define OPEN_EDGES THUD_ALL_SIDES
#else
#define MET_OUTSIDE THUD_SOLID
#define OPEN_EDGES 0
#endif

static const ThudTrait tile_traits[KINDS] = {THUD_OPEN, THUD_SOLID, THUD_BOTTOM | MET_ONE_WAY,
                                             MET_DAMAGE, MET_LADDER};

/* Pixels are unsigned here, so one comparison finds both ends of the map. */
#define IS_NEGATIVE(delta) ((u16)(delta)&0x8000U)
#define LAST(first, size) ((u16)((u16)(first) + ((size) ? (u16)(size)-1U : 0U)))

#define TILES_MET(col, cols, left, top, right, bottom)                                             \
    thud_bytes_met((col)->map, (u16)((top) * (cols) + (left)), cols, (u16)((right) - (left) + 1U), \
                   (u16)((bottom) - (top) + 1U), tile_traits, KINDS)

/* The traits under the pixels from left, top to right, bottom, all included. */
static ThudTrait look(const NgpcTileCol *col, u16 left, u16 top, u16 right, u16 bottom)
{
    u16 cols;

    cols = col->map_w;
    left = (u16)(left >> TILE_SHIFT);
    top = (u16)(top >> TILE_SHIFT);
    right = (u16)(right >> TILE_SHIFT);
    bottom = (u16)(bottom >> TILE_SHIFT);
    if (right < cols && bottom < col->map_h && left <= right && top <= bottom)
        return TILES_MET(col, cols, left, top, right, bottom);

    if (left > right) left = 0;
    if (top > bottom) top = 0;
    if (left >= cols || top >= col->map_h) return MET_OUTSIDE;
    if (right >= cols) right = (u16)(cols - 1U);
    if (bottom >= col->map_h) bottom = (u16)((u16)col->map_h - 1U);
    return (ThudTrait)(TILES_MET(col, cols, left, top, right, bottom) | MET_OUTSIDE);
}

#define LOOK_ROW(col, left, right, y) look(col, left, (u16)(y), right, (u16)(y))
#define LOOK_COLUMN(col, x, top, bottom) look(col, (u16)(x), top, (u16)(x), bottom)
#define HAS_SOLID(met) ((u8)((met)&MET_SOLID ? 1 : 0))

/* Thud's mover. Returns how far the box went toward `side`, of the `distance` asked. */
static u16 run_mover(const NgpcTileCol *col, u16 left, u16 top, u16 right, u16 bottom, u16 side,
                     u16 distance)
{
    ThudMap map;
    ThudBody body;
    s16 delta;
    u16 moved;

    thud_bytes_open(&map, col->map, col->map_w, col->map_h, tile_traits, TILE_ONE_WAY + 1,
                    OPEN_EDGES);
    thud_body_init(&body, (s16)left, (s16)top, (u8)(right - left + 1U), (u8)(bottom - top + 1U));
    delta = (s16)distance;
    if (side & (THUD_LEFT | THUD_TOP)) delta = (s16)(0U - distance);
    if (side & (THUD_LEFT | THUD_RIGHT))
        thud_move_by(&body, &map, delta, 0);
    else
        thud_move_by(&body, &map, 0, delta);
    moved = (u16)((u16)body.box.x - left + (u16)body.box.y - top);
    if (delta < 0) moved = (u16)(0U - moved);
    return moved;
}

/* How far the box can go toward `side`, of the `distance` asked. The mover is needed only to say
 * which of several lines of tiles stops it, or where the coordinates end beyond an open edge. */
static u16 reach(const NgpcTileCol *col, u16 left, u16 top, u16 right, u16 bottom, u16 side,
                 u16 distance)
{
    ThudTrait met;
    u16 gap; /* to the next line of tiles */

    if (side == THUD_BOTTOM) {
        gap = (u16)((bottom & IN_TILE) ^ IN_TILE);
        if (distance <= gap) return distance;
        met = look(col, left, (u16)(bottom + NGPC_TILE_SIZE), right, (u16)(bottom + distance));
    } else if (side == THUD_RIGHT) {
        gap = (u16)((right & IN_TILE) ^ IN_TILE);
        if (distance <= gap) return distance;
        met = look(col, (u16)(right + NGPC_TILE_SIZE), top, (u16)(right + distance), bottom);
    } else if (side == THUD_LEFT) {
        gap = left & IN_TILE;
        if (distance <= gap) return distance;
        met = look(col, (u16)(left - distance), top, (u16)(left - NGPC_TILE_SIZE), bottom);
    } else {
        gap = top & IN_TILE;
        if (distance <= gap) return distance;
        met = look(col, left, (u16)(top - distance), right, (u16)(top - NGPC_TILE_SIZE));
    }
    if (met & side) {
        if (distance <= (u16)(gap + NGPC_TILE_SIZE)) return gap;
    } else if (!(met & MET_OPEN_EDGE)) {
        return distance;
    }
    return run_mover(col, left, top, right, bottom, side, distance);
}

void ngpc_tilecol_move(const NgpcTileCol *col, s16 *rx, s16 *ry, u8 w, u8 h, s16 dx, s16 dy,
                       NgpcMoveResult *result)
{
    ThudTrait met;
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

    /* Everything that the box can pass over. */
    left = (u16)*rx;
    top = (u16)*ry;
    right = LAST(left, w);
    bottom = LAST(top, h);
    if (IS_NEGATIVE(dx)) {
        if (IS_NEGATIVE(dy))
            met = look(col, (u16)(left + (u16)dx), (u16)(top + (u16)dy), right, bottom);
        else
            met = look(col, (u16)(left + (u16)dx), top, right, (u16)(bottom + (u16)dy));
    } else if (IS_NEGATIVE(dy)) {
        met = look(col, left, (u16)(top + (u16)dy), (u16)(right + (u16)dx), bottom);
    } else {
        met = look(col, left, top, (u16)(right + (u16)dx), (u16)(bottom + (u16)dy));
    }
    if (!met) {
        *rx = (s16)(left + (u16)dx);
        *ry = (s16)(top + (u16)dy);
        return;
    }

    sides = 0;
    if (dx) {
        if (IS_NEGATIVE(dx)) {
            moved =
                (u16)(0U - reach(col, left, top, right, bottom, THUD_LEFT, (u16)(0U - (u16)dx)));
            if (moved != (u16)dx) sides = THUD_LEFT;
        } else {
            moved = reach(col, left, top, right, bottom, THUD_RIGHT, (u16)dx);
            if (moved != (u16)dx) sides = THUD_RIGHT;
        }
        left = (u16)(left + moved);
        right = (u16)(right + moved);
        *rx = (s16)left;
    }
    if (dy) {
        if (IS_NEGATIVE(dy)) {
            moved = (u16)(0U - reach(col, left, top, right, bottom, THUD_TOP, (u16)(0U - (u16)dy)));
            if (moved != (u16)dy) sides |= THUD_TOP;
        } else {
            moved = reach(col, left, top, right, bottom, THUD_BOTTOM, (u16)dy);
            if (moved != (u16)dy) sides |= THUD_BOTTOM;
        }
        top = (u16)(top + moved);
        bottom = (u16)(bottom + moved);
        *ry = (s16)top;
    }
    if (!result) return;

    result->sides = (u8)sides;
    if (sides & (THUD_LEFT | THUD_RIGHT)) result->tile_x = TILE_SOLID;
    if (sides & (THUD_TOP | THUD_BOTTOM)) result->tile_y = TILE_SOLID;
    if ((met & MET_ONE_WAY) && (sides & THUD_BOTTOM) &&
        (!(met & MET_SOLID) || !(LOOK_ROW(col, left, right, bottom + 1U) & MET_SOLID)))
        result->tile_y = TILE_ONE_WAY;
    if (!(met & (MET_LADDER | MET_DAMAGE))) return;
    met = look(col, left, top, right, bottom);
    if (met & MET_LADDER) result->in_ladder = 1;
    if (met & MET_DAMAGE) result->in_damage = 1;
}

u8 ngpc_tilecol_type(const NgpcTileCol *col, s16 tx, s16 ty)
{
    u16 at;

    if ((u16)tx >= (u16)col->map_w || (u16)ty >= (u16)col->map_h) return TILE_SOLID;
    at = (u16)((u16)ty * (u16)col->map_w + (u16)tx);
    return col->map[at];
}

u8 ngpc_tilecol_type_at(const NgpcTileCol *col, s16 wx, s16 wy)
{
    return ngpc_tilecol_type(col, (s16)((u16)wx >> TILE_SHIFT), (s16)((u16)wy >> TILE_SHIFT));
}

u8 ngpc_tilecol_is_solid(const NgpcTileCol *col, s16 tx, s16 ty)
{
    return (u8)(ngpc_tilecol_type(col, tx, ty) == TILE_SOLID);
}

u8 ngpc_tilecol_rect_solid(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h)
{
    return HAS_SOLID(look(col, (u16)x, (u16)y, LAST(x, w), LAST(y, h)));
}

u8 ngpc_tilecol_rect_ground(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h, s16 prev_bottom)
{
    ThudTrait met;
    s16 passed; /* the last row of pixels in prev_bottom's tile */

    met = look(col, (u16)x, (u16)y, LAST(x, w), LAST(y, h));
    if (met & MET_SOLID) return 1;
    if (!(met & MET_ONE_WAY)) return 0;
    passed = (s16)((u16)prev_bottom | IN_TILE);
    if (passed < y) return 1;
    if (passed >= (s16)LAST(y, h)) return 0;
    met = look(col, (u16)x, (u16)((u16)passed + 1U), LAST(x, w), LAST(y, h));
    return (u8)(met & MET_ONE_WAY ? 1 : 0);
}

u8 ngpc_tilecol_on_ground(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h)
{
    ThudTrait met;
    u16 below;
    u16 tx;
    u16 ty;

    /* The first tile settles it for most boxes that stand. */
    below = (u16)(LAST(y, h) + 1U);
    tx = (u16)((u16)x >> TILE_SHIFT);
    ty = (u16)(below >> TILE_SHIFT);
    if (tx < col->map_w && ty < col->map_h) {
        tx = (u16)(ty * (u16)col->map_w + tx);
        if (col->map[tx] == TILE_SOLID) return 1;
    }
    met = LOOK_ROW(col, (u16)x, LAST(x, w), below);
    if (below & IN_TILE) return HAS_SOLID(met);
    return (u8)(met & THUD_BOTTOM ? 1 : 0);
}

u8 ngpc_tilecol_on_ceiling(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h)
{
    (void)h;
    return HAS_SOLID(LOOK_ROW(col, (u16)x, LAST(x, w), (u16)y - 1U));
}

u8 ngpc_tilecol_on_wall_left(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h)
{
    (void)w;
    return HAS_SOLID(LOOK_COLUMN(col, (u16)x - 1U, (u16)y, LAST(y, h)));
}

u8 ngpc_tilecol_on_wall_right(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h)
{
    u16 beyond;

    beyond = (u16)(LAST(x, w) + 1U);
    return HAS_SOLID(LOOK_COLUMN(col, beyond, (u16)y, LAST(y, h)));
}

s16 ngpc_tilecol_ground_dist(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h, u8 max_dist)
{
    if (ngpc_tilecol_on_ground(col, x, y, w, h)) return 0;
    return (s16)reach(col, (u16)x, (u16)y, LAST(x, w), LAST(y, h), THUD_BOTTOM, max_dist);
}
