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
#define AT_WORLD_END(pixel) ((u16)((pixel)-0x7FF8U) < 16U)
#else
#define MET_OUTSIDE THUD_SOLID
#define AT_WORLD_END(pixel) 0
#endif

static const ThudTrait tile_traits[KINDS] = {THUD_OPEN, THUD_SOLID, THUD_BOTTOM | MET_ONE_WAY,
                                             MET_DAMAGE, MET_LADDER};

/* Pixels are unsigned here, so one comparison finds both ends of the map. */
#define LAST(first, size) ((u16)((u16)(first) + ((size) ? (u16)(size)-1U : 0U)))

/* The traits under the pixels from left, top to right, bottom, all included. */
static ThudTrait look(const NgpcTileCol *col, u16 left, u16 top, u16 right, u16 bottom)
{
    ThudTrait outside;
    u16 cols;

    cols = col->map_w;
    left = (u16)(left >> TILE_SHIFT);
    top = (u16)(top >> TILE_SHIFT);
    right = (u16)(right >> TILE_SHIFT);
    bottom = (u16)(bottom >> TILE_SHIFT);
    outside = 0;
    if (right >= cols || bottom >= (u16)col->map_h || left > right || top > bottom) {
        outside = MET_OUTSIDE;
        if (left > right) left = 0;
        if (top > bottom) top = 0;
        if (left >= cols || top >= (u16)col->map_h) return outside;
        if (right >= cols) right = (u16)(cols - 1U);
        if (bottom >= (u16)col->map_h) bottom = (u16)((u16)col->map_h - 1U);
    }
    return (ThudTrait)(outside | thud_bytes_met(col->map, (u16)(top * cols + left), cols,
                                                (u16)(right - left + 1U), (u16)(bottom - top + 1U),
                                                tile_traits, KINDS));
}

#define LOOK_ROW(col, left, right, y) look(col, left, (u16)(y), right, (u16)(y))
#define LOOK_COLUMN(col, x, top, bottom) look(col, (u16)(x), top, (u16)(x), bottom)
#define HAS_SOLID(met) ((u8)((met)&MET_SOLID ? 1 : 0))

/* Thud's mover. Returns how far the box went toward `side`, of the `distance` asked. */
static u16 run_mover(const NgpcTileCol *col, u16 left, u16 top, u16 right, u16 bottom, u16 side,
                     u16 distance)
{
    ThudLevel level;
    ThudMap map;
    ThudBody body;
    s16 delta;
    u16 moved;

    /* Any tile stands in for a map that has none. */
    thud_level_init(&level, col->map, col->map_w, col->map_h, tile_traits, TILE_ONE_WAY + 1);
    if (!col->map_w || !col->map_h) thud_level_init(&level, tile_traits, 1, 1, tile_traits, 0);
    level.open_edges = NGPC_TILECOL_OPEN_EDGES ? THUD_ALL_SIDES : 0;
    thud_map_open(&map, &level);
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

/* How far the box can go toward `side`, of the `distance` asked. */
static u16 reach(const NgpcTileCol *col, u16 left, u16 top, u16 right, u16 bottom, u16 side,
                 u16 distance)
{
    ThudTrait met;
    u16 gap; /* to the next line of tiles */
    u16 line;

    if (side == THUD_BOTTOM)
        gap = (u16)(bottom ^ IN_TILE);
    else if (side == THUD_RIGHT)
        gap = (u16)(right ^ IN_TILE);
    else if (side == THUD_LEFT)
        gap = left;
    else
        gap = top;
    gap &= IN_TILE;
    if (distance <= gap) return distance;

    if (side & (THUD_TOP | THUD_BOTTOM)) {
        line = (u16)(side == THUD_BOTTOM ? bottom + NGPC_TILE_SIZE : top - NGPC_TILE_SIZE);
        met = LOOK_ROW(col, left, right, line);
    } else {
        line = (u16)(side == THUD_RIGHT ? right + NGPC_TILE_SIZE : left - NGPC_TILE_SIZE);
        met = LOOK_COLUMN(col, line, top, bottom);
    }
    if (met & side) return gap;
    if (distance <= (u16)(gap + NGPC_TILE_SIZE) && !AT_WORLD_END(line)) return distance;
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

    left = (u16)*rx;
    top = (u16)*ry;
    right = LAST(left, w);
    bottom = LAST(top, h);
    met = look(col, dx < 0 ? (u16)(left + (u16)dx) : left, dy < 0 ? (u16)(top + (u16)dy) : top,
               dx < 0 ? right : (u16)(right + (u16)dx), dy < 0 ? bottom : (u16)(bottom + (u16)dy));
    if (!met) {
        *rx = (s16)(left + (u16)dx);
        *ry = (s16)(top + (u16)dy);
        if (!result) return;
        result->sides = 0;
        result->tile_x = TILE_PASS;
        result->tile_y = TILE_PASS;
        result->in_ladder = 0;
        result->in_damage = 0;
        return;
    }

    sides = 0;
    if (dx) {
        if (dx < 0) {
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
        if (dy < 0) {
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
    result->tile_x = (u8)(sides & (THUD_LEFT | THUD_RIGHT) ? TILE_SOLID : TILE_PASS);
    result->tile_y = (u8)(sides & (THUD_TOP | THUD_BOTTOM) ? TILE_SOLID : TILE_PASS);
    if ((met & MET_ONE_WAY) && (sides & THUD_BOTTOM) &&
        (!(met & MET_SOLID) || !(LOOK_ROW(col, left, right, bottom + 1U) & MET_SOLID)))
        result->tile_y = TILE_ONE_WAY;
    if (met & (MET_LADDER | MET_DAMAGE)) met = look(col, left, top, right, bottom);
    result->in_ladder = (u8)(met & MET_LADDER ? 1 : 0);
    result->in_damage = (u8)(met & MET_DAMAGE ? 1 : 0);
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

    below = (u16)(LAST(y, h) + 1U);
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
