/* GBA: the background in screenblock 30 is the collision map, read straight from video memory, with
 * a list of solid tile ids. The pad moves a 32x64 sprite, and A opens the gate. Build it and the
 * library with -DTHUD_LAYOUT=THUD_LAYOUT_SCREENBLOCKS. docs/tutorials.md walks through it. */
#include "thud/thud.h"
#include "vblank.h"

#define SPEED THUD_FIX(2)

/* The hardware, under libtonc's names where it has them. */
#define REG_DISPCNT (*(volatile ThudU16 *)0x04000000)
#define REG_BG2CNT (*(volatile ThudU16 *)0x0400000C)
#define REG_BG2HOFS (*(volatile ThudU16 *)0x04000018)
#define REG_BG2VOFS (*(volatile ThudU16 *)0x0400001A)
#define REG_KEYINPUT (*(volatile ThudU16 *)0x04000130)
#define PALETTES ((volatile ThudU16 *)0x05000000)
#define VRAM ((volatile ThudU16 *)0x06000000)
#define OAM ((volatile ThudU16 *)0x07000000)
#define se_mem ((ThudU16(*)[1024])0x06000000)
enum { KEY_A = 1, KEY_RIGHT = 16, KEY_LEFT = 32, KEY_UP = 64, KEY_DOWN = 128 };
enum { SE_HFLIP = 0x0400, FLOOR_TILE = 1, WALL_TILE = 64, PILLAR_TILE = 131, GATE_TILE = 163 };

static const ThudTrait traits[] = {
    [64] = THUD_SOLID,  [65] = THUD_SOLID,  [66] = THUD_SOLID,  [96] = THUD_SOLID,
    [97] = THUD_SOLID,  [98] = THUD_SOLID,  [99] = THUD_SOLID,  [128] = THUD_SOLID,
    [129] = THUD_SOLID, [130] = THUD_SOLID, [131] = THUD_SOLID, [161] = THUD_SOLID,
    [162] = THUD_SOLID, [163] = THUD_SOLID};

/* Columns 32 to 63 are in the next screenblock. */
static void fill(int left, int top, int cols, int rows, ThudU16 entry)
{
    for (int row = top; row < top + rows; row++)
        for (int col = left; col < left + cols; col++)
            se_mem[30 + col / 32][row * 32 + col % 32] = entry;
}

/* An 8-bit tile in one colour, with its top and left edges in the next. */
static void draw_tile(volatile ThudU16 *tiles, int tile, int colour)
{
    for (int i = 0; i < 32; i++)
        tiles[tile * 32 + i] = (ThudU16)(colour * 0x0101 + (i < 4 ? 0x0101 : i % 4 == 0));
}

static void show_map(void)
{
    static const ThudU16 colours[] = {0,      0x5AF8, 0x52B6, 0x3929, 0x560F,
                                      0x1D9A, 0x2ABF, 0x2667, 0x3B90};
    for (int i = 0; i < 9; i++) PALETTES[i] = PALETTES[256 + i] = colours[i];
    draw_tile(VRAM, FLOOR_TILE, 1);
    draw_tile(VRAM, WALL_TILE, 3);
    draw_tile(VRAM, PILLAR_TILE, 3);
    draw_tile(VRAM, GATE_TILE, 5);
    for (int i = 0; i < 4 * 8; i++) draw_tile(VRAM + 0x8000, i, 7);
    for (int i = 1; i < 128; i++) OAM[i * 4] = 0x0200; /* hidden */

    fill(0, 0, 64, 32, WALL_TILE);
    fill(1, 1, 62, 30, FLOOR_TILE);
    fill(14, 6, 1, 1, PILLAR_TILE | SE_HFLIP); /* small enough to pass between a sprite's corners */
    fill(40, 1, 2, 30, WALL_TILE);
    fill(40, 19, 2, 12, GATE_TILE);
    REG_BG2CNT = 0x5E80;  /* 64x32 entries in screenblock 30, 8-bit tiles */
    REG_DISPCNT = 0x1440; /* background 2, and sprites whose tiles are consecutive */
    vblank_enable();
}

static void move_player_sprite(int x, int y)
{
    OAM[0] = (ThudU16)(0xA000 | (y & 255)); /* tall, 8-bit */
    OAM[1] = (ThudU16)(0xC000 | (x & 511)); /* 32x64 */
    OAM[2] = 0;
}

static ThudLevel level;
static ThudMap map;
static ThudBody player;
static ThudCamera camera;

int main(void)
{
    show_map();

    thud_level_init(&level, se_mem[30], 64, 32, traits, sizeof traits / sizeof traits[0]);
    thud_map_open(&map, &level);
    thud_body_init(&player, 10, 10, 32, 64);
    thud_camera_init(&camera, &map, 240, 160);

    for (;;) {
        vblank_wait();
        REG_BG2HOFS = (ThudU16)camera.view.x;
        REG_BG2VOFS = (ThudU16)camera.view.y;
        move_player_sprite(THUD_SCREEN_X(&camera, player.box.x),
                           THUD_SCREEN_Y(&camera, player.box.y));

        const int keys = ~REG_KEYINPUT;
        if (keys & KEY_A) fill(40, 19, 2, 12, FLOOR_TILE); /* the next move sees it */
        player.vx = keys & KEY_RIGHT ? SPEED : keys & KEY_LEFT ? -SPEED : 0;
        player.vy = keys & KEY_DOWN ? SPEED : keys & KEY_UP ? -SPEED : 0;
        thud_move(&player, &map);
        thud_camera_follow(&camera, &player.box);
    }
}
