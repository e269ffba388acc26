/* The NgpCraft drop-in's tile collision, on random maps. */
#include "conformance.h"
#include "ngpc_tilecol/ngpc_tilecol.h"

const ThudU16 conformance_cases = 24;

static u8 tiles[300];
static NgpcTileCol col;

static s16 random_delta(void)
{
    u8 choice;

    choice = random_byte();
    if (choice < 32) return 0;
    if (choice < 180) return random_between(-8, 8);
    return random_between(-150, 150);
}

static void try_box(void)
{
    NgpcMoveResult result;
    s16 x;
    s16 y;
    s16 dx;
    s16 dy;
    u8 w;
    u8 h;

    x = random_between(-12, (s16)((u16)col.map_w << 3));
    y = random_between(-12, (s16)((u16)col.map_h << 3));
    w = (u8)random_below(20);
    h = (u8)random_below(20);
    dx = random_delta();
    dy = random_delta();
    RECORD(ngpc_tilecol_type_at(&col, x, y));
    RECORD(ngpc_tilecol_is_solid(&col, dx, dy));
    RECORD(ngpc_tilecol_rect_solid(&col, x, y, w, h));
    RECORD(ngpc_tilecol_rect_ground(&col, x, y, w, h, (s16)(y + dy)));
    RECORD(ngpc_tilecol_ground_dist(&col, x, y, w, h, 40));
    ngpc_tilecol_move(&col, &x, &y, w, h, dx, dy, &result);
    RECORD(x);
    RECORD(y);
    RECORD(result.sides);
    RECORD(result.tile_x);
    RECORD(result.tile_y);
    RECORD(result.in_ladder);
    RECORD(result.in_damage);
    RECORD(ngpc_tilecol_on_ground(&col, x, y, w, h));
    RECORD(ngpc_tilecol_on_ceiling(&col, x, y, w, h));
    RECORD(ngpc_tilecol_on_wall_left(&col, x, y, w, h));
    RECORD(ngpc_tilecol_on_wall_right(&col, x, y, w, h));
}

void conformance_case(ThudU16 number)
{
    u16 i;

    (void)number;
    for (i = 0; i < 300; i++) tiles[i] = TILE_PASS;
    for (i = 0; i < 60; i++) {
        u16 at;

        at = random_below(300);
        tiles[at] = (u8)random_below(6);
    }
    col.map = tiles;
    col.map_w = (u8)random_between(12, 20);
    col.map_h = (u8)random_between(10, 15);
    for (i = 0; i < 10; i++) try_box();
}
