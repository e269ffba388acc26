/* NgpCraft's tile collision. A box is its top-left pixel and its size, and a size of 0 counts as 1.
 * Any speed is safe. Nothing is kept between calls, so a map in RAM may change at any time. */
#ifndef NGPC_TILECOL_H
#define NGPC_TILECOL_H

#include "ngpc_aabb/ngpc_aabb.h"
#include "ngpc_hw.h"

/* The symbols are Thud's own, so that NgpCraft's code cannot be linked in their place. */
#define ngpc_tilecol_type thud_ngpc_type
#define ngpc_tilecol_type_at thud_ngpc_type_at
#define ngpc_tilecol_rect_solid thud_ngpc_rect_solid
#define ngpc_tilecol_rect_ground thud_ngpc_rect_ground
#define ngpc_tilecol_on_ground thud_ngpc_on_ground
#define ngpc_tilecol_on_ceiling thud_ngpc_on_ceiling
#define ngpc_tilecol_on_wall_left thud_ngpc_on_wall_left
#define ngpc_tilecol_on_wall_right thud_ngpc_on_wall_right
#define ngpc_tilecol_ground_dist thud_ngpc_ground_dist
#define ngpc_tilecol_move thud_ngpc_move

/* 0 makes everything outside the map solid. 1 makes it empty, as it was in the template of May
 * 2026. ngpc_tilecol_type(), _type_at() and _is_solid() call it solid either way. */
#ifndef NGPC_TILECOL_OPEN_EDGES
#define NGPC_TILECOL_OPEN_EDGES 0
#endif

/* Any other byte is passable, and the game's own. */
#define TILE_PASS 0
#define TILE_SOLID 1
#define TILE_ONE_WAY 2
#define TILE_DAMAGE 3
#define TILE_LADDER 4

#define NGPC_TILE_SIZE 8

typedef struct NgpcTileCol {
    const u8 THUD_ROM *map; /* row by row */
    u8 map_w;               /* tiles */
    u8 map_h;
} NgpcTileCol;

typedef struct NgpcMoveResult {
    u8 sides;     /* COL_ flags: where the move was cut short */
    u8 tile_x;    /* TILE_SOLID if X was blocked, else TILE_PASS */
    u8 tile_y;    /* the same for Y, or TILE_ONE_WAY if the box landed on those alone */
    u8 in_ladder; /* 0 or 1, where the box ended */
    u8 in_damage;
} NgpcMoveResult;

/* The byte at a tile or a pixel: TILE_SOLID outside the map. */
u8 ngpc_tilecol_type(const NgpcTileCol *col, s16 tx, s16 ty);
u8 ngpc_tilecol_type_at(const NgpcTileCol *col, s16 wx, s16 wy);

/* The tests return 0 or 1. */
u8 ngpc_tilecol_is_solid(const NgpcTileCol *col, s16 tx, s16 ty);

/* Is a solid tile under the box? rect_ground also counts one-way tiles whose top row is below
 * prev_bottom, the box's last row of pixels before it moved. */
u8 ngpc_tilecol_rect_solid(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h);
u8 ngpc_tilecol_rect_ground(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h, s16 prev_bottom);

/* Is a pixel next to that side solid? The top row of a one-way tile is ground too. */
u8 ngpc_tilecol_on_ground(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h);
u8 ngpc_tilecol_on_ceiling(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h);
u8 ngpc_tilecol_on_wall_left(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h);
u8 ngpc_tilecol_on_wall_right(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h);

/* Free pixels below the box: 0 on the ground, and at most max_dist. */
s16 ngpc_tilecol_ground_dist(const NgpcTileCol *col, s16 x, s16 y, u8 w, u8 h, u8 max_dist);

/* Moves the box at *rx, *ry by dx and then by dy, stopping flush against what blocks it. Arriving
 * exactly flush sets no side, nor does a delta of 0. result may be null. */
void ngpc_tilecol_move(const NgpcTileCol *col, s16 *rx, s16 *ry, u8 w, u8 h, s16 dx, s16 dy,
                       NgpcMoveResult *result);

/* NgpCraft's code must not compile against this header either. So one function's calls are cast,
 * which its definition cannot be. */
u8 thud_ngpc_is_solid(const NgpcTileCol *col, s16 tx, s16 ty);
#define ngpc_tilecol_is_solid(col, tx, ty) ((u8)thud_ngpc_is_solid(col, tx, ty))

#endif
