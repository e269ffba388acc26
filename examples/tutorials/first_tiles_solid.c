/* Game Boy: the background's own tile map is the collision map, and its first tiles are solid. The
 * pad moves a 16x16 player. docs/tutorials.md walks through it. */
#include "thud/thud.h"
#include "vblank.h"

#define NUMBER_OF_SOLID_TILES 9
#define TILEMAP_WIDTH_IN_TILES 20
#define TILEMAP_HEIGHT_IN_TILES 18
#define SPEED THUD_FIX(1.25)

/* Tiles 0 to 8 are a wall's corners, edges and middle, and tile 9 is the floor. */
/* clang-format off */
static const ThudU8 tilemap_map[TILEMAP_WIDTH_IN_TILES * TILEMAP_HEIGHT_IN_TILES] = {
    4, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 4,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 0, 1, 1, 1, 2, 9, 9, 9, 9, 3,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3, 4, 4, 4, 5, 9, 9, 9, 9, 3,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 6, 7, 7, 7, 8, 9, 9, 9, 9, 3,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
    5, 9, 9, 0, 1, 2, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
    5, 9, 9, 3, 4, 5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
    5, 9, 9, 3, 4, 5, 9, 9, 9, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 4,
    5, 9, 9, 6, 7, 8, 9, 9, 9, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 4,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3,
    5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 3,
    4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 4,
};
/* clang-format on */

/* The hardware, which a GBDK game reaches through set_bkg_tiles(), move_sprite() and joypad(). */
#define JOYP (*(volatile ThudU8 *)0xFF00)
#define LCDC (*(volatile ThudU8 *)0xFF40)
#define BGP (*(volatile ThudU8 *)0xFF47)
#define OBP0 (*(volatile ThudU8 *)0xFF48)
#define TILES ((volatile ThudU8 *)0x8000)
#define BACKGROUND ((volatile ThudU8 *)0x9800)
#define OAM ((volatile ThudU8 *)0xFE00)
enum { J_RIGHT = 1, J_LEFT = 2, J_UP = 4, J_DOWN = 8, PLAYER_TILE = 10 };

static void show_map(void)
{
    static const ThudU8 side_edges[3] = {0x80, 0x00, 0x01};
    static const ThudU8 half_player[16] = {0x0F, 0x3F, 0x7F, 0x7F, 0xF3, 0xF3, 0xF3, 0xFF,
                                           0xFF, 0xEF, 0xF7, 0xF8, 0x7F, 0x7F, 0x3F, 0x0F};
    volatile ThudU8 *to = TILES;
    const ThudU8 *from = tilemap_map;
    ThudU8 i, j;

    for (i = 0; i < NUMBER_OF_SOLID_TILES; i++) {
        for (j = 0; j < 8; j++) {
            *to++ = 0xFF;
            *to++ = (i < 3 && j == 0) || (i >= 6 && j == 7) ? 0xFF : side_edges[i % 3];
        }
    }
    for (i = 0; i < 16; i++) *to++ = 0;
    for (i = 0; i < 32; i++) *to++ = half_player[i / 2];
    for (to = BACKGROUND, i = 0; i < TILEMAP_HEIGHT_IN_TILES; i++, to += 32)
        for (j = 0; j < TILEMAP_WIDTH_IN_TILES; j++) to[j] = *from++;
    for (i = 0; i < 160; i++) OAM[i] = 0;
    OAM[2] = OAM[6] = PLAYER_TILE;
    OAM[7] = 0x20; /* the right half is mirrored */
    BGP = OBP0 = 0xE4;
    LCDC = 0x97;
    JOYP = 0x20; /* select the directions */
    vblank_enable();
}

static void move_player_sprite(ThudS16 x, ThudS16 y)
{
    OAM[0] = OAM[4] = (ThudU8)(y + 16);
    OAM[1] = (ThudU8)(x + 8);
    OAM[5] = (ThudU8)(x + 16);
}

static ThudLevel level;
static ThudMap map;
static ThudBody player;

int main(void)
{
    ThudU8 keys;

    show_map();

    /* With no table of traits, the last argument counts the solid tiles. */
    thud_level_init(&level, tilemap_map, TILEMAP_WIDTH_IN_TILES, TILEMAP_HEIGHT_IN_TILES, 0,
                    NUMBER_OF_SOLID_TILES);
    level.constant = 1; /* it is in ROM, so a body may remember what it has read */
    thud_map_open(&map, &level);
    thud_body_init(&player, 20, 20, 16, 16);

    for (;;) {
        vblank_wait();
        move_player_sprite(player.box.x, player.box.y);

        keys = (ThudU8)~JOYP;
        player.vx = keys & J_RIGHT ? SPEED : keys & J_LEFT ? -SPEED : 0;
        player.vy = keys & J_DOWN ? SPEED : keys & J_UP ? -SPEED : 0;
        thud_move(&player, &map);
    }
}
