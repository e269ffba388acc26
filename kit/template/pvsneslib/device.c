/* The screen and the pad, through PVSnesLib. */
#include <snes.h>

#include "device.h"

/* Addresses in video RAM, in words. */
#define SPRITE_TILES 0x0000
#define SCENERY_TILES 0x2000
#define SCENERY_MAP 0x3000

static u16 tile_map[64 * 32];
static u8 map_changed;

static void load_tile(u16 address, u16 tile)
{
    static u8 planes[32];
    u16 line;

    for (line = 0; line < 32; line++)
        planes[line] = line < 16 && !(line & 1) ? tile_bits[tile * 8 + (line >> 1)] : 0;
    dmaCopyVram(planes, address, sizeof planes);
}

void device_begin(void)
{
    u16 i;

    setMode(BG_MODE1, 0);
    bgSetDisable(1);
    bgSetDisable(2);
    setScreenOff();
    for (i = 0; i < HERO_TILE; i++) load_tile(SCENERY_TILES + i * 16, i);
    for (i = 0; i < 4; i++) load_tile(SPRITE_TILES + (i & 1) * 16 + (i >> 1) * 256, HERO_TILE + i);
    setPaletteColor(0, RGB5(18, 26, 31));
    setPaletteColor(1, RGB5(13, 8, 7));
    setPaletteColor(129, RGB5(28, 7, 9));
    bgSetGfxPtr(0, SCENERY_TILES);
    bgSetMapPtr(0, SCENERY_MAP, SC_64x32);
    oamInitGfxAttr(SPRITE_TILES, OBJ_SIZE16_L32);
}

void device_put(ThudU16 col, ThudU16 row, ThudU8 tile)
{
    tile_map[(col & 32) << 5 | (row & 31) << 5 | (col & 31)] = tile;
    map_changed = 1;
}

void device_hero(ThudS16 x, ThudS16 y, ThudBool mirrored)
{
    oamSet(0, x, y, 3, mirrored ? 1 : 0, 0, 0, 0);
    oamSetEx(0, OBJ_SMALL, OBJ_SHOW);
}

ThudButtons console_frame(void)
{
    u16 held;

    WaitForVBlank();
    if (map_changed) dmaCopyVram((u8 *)tile_map, SCENERY_MAP, sizeof tile_map);
    map_changed = 0;
    bgSetScroll(0, view_x, view_y - 1); /* the picture starts on line 1 */
    REG_INIDISP = 15;
    held = padsCurrent(0);
    return (held & KEY_LEFT ? THUD_BUTTON_LEFT : 0) | (held & KEY_RIGHT ? THUD_BUTTON_RIGHT : 0) |
           (held & KEY_UP ? THUD_BUTTON_UP : 0) | (held & KEY_DOWN ? THUD_BUTTON_DOWN : 0) |
           (held & (KEY_A | KEY_B) ? THUD_BUTTON_JUMP : 0);
}
