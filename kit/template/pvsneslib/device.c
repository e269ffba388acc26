/* The screen and the pad, through PVSnesLib: scenery on background 0, and the status line on
 * background 1. */
#include <snes.h>
#include <string.h>

#include "sdk.h"

/* Addresses in video RAM, in words. */
#define SCENERY_TILES 0x0000
#define SCENERY_MAP 0x4000
#define STATUS_MAP 0x4800
#define SPRITE_TILES 0x6000

#define STATUS_ROW (SCREEN_H / 8 * 32)
#define IN_FRONT 0x2000
#define MAX_SPRITES 64
/* A picture has tiles n, n + 1, n + 16 and n + 17. */
#define FIRST_TILE(picture) (((picture) + ((picture) & ~7)) * 2)

static u16 tile_map[64 * 32], status_row[32];
static u8 map_changed, sprites_shown = 0;

void monitor_notify(void)
{
}

void device_begin(void)
{
    u16 i;

    setMode(BG_MODE1, 0);
    bgSetDisable(2);
    setScreenOff();
    memcpy(&art_level, (void *)&art_rooms[console_room], sizeof art_level);
    dmaCopyVram((u8 *)art_level.tiles, SCENERY_TILES, art_level.tile_bytes);
    dmaCopyCGram((u8 *)art_level.palettes, 0, art_level.palette_bytes);
    dmaCopyCGram((u8 *)art_level.palettes, 128, 32);
    for (i = 0; i < ART_PICTURES * 2; i++)
        dmaCopyVram((u8 *)&art_sprites[i * 32],
                    SPRITE_TILES + FIRST_TILE(i >> 1) * 16 + (i & 1) * 256, 64);
    for (i = 0; i < 64 * 32; i++) tile_map[i] = ART_BLANK;
    dmaCopyVram((u8 *)tile_map, STATUS_MAP, 32 * 32 * 2);
    for (i = 0; i < 32; i++) status_row[i] = IN_FRONT;
    sprites_drawn = 0;
    bgSetGfxPtr(0, SCENERY_TILES);
    bgSetGfxPtr(1, SCENERY_TILES);
    bgSetMapPtr(0, SCENERY_MAP, SC_64x32);
    bgSetMapPtr(1, STATUS_MAP, SC_32x32);
    oamInitGfxAttr(SPRITE_TILES, OBJ_SIZE16_L32);
}

void device_put(ThudU16 col, ThudU16 row, ArtEntry entry)
{
    tile_map[(col & 32) << 5 | (row & 31) << 5 | (col & 31)] = entry;
    map_changed = 1;
}

void device_sprite(ThudS16 x, ThudS16 y, ThudU8 picture)
{
    const u16 id = sprites_drawn * 4, number = picture & PICTURE_NUMBER;

    if (sprites_drawn == MAX_SPRITES) return;
    sprites_drawn++;
    oamSetEx(id, OBJ_SMALL, OBJ_SHOW);
    oamSet(id, x, y, 2, picture & PICTURE_MIRRORED ? 1 : 0, 0, FIRST_TILE(number), 0);
}

void device_wait(void)
{
    u16 i;

    scenery_update(); /* early, since it only fills in tile_map */
    while (sprites_shown > sprites_drawn) oamSetVisible(--sprites_shown * 4, OBJ_HIDE);
    for (i = 0; status_changed && i < STATUS_COLUMNS; i++)
        status_row[(32 - STATUS_COLUMNS) / 2 + i] = IN_FRONT | status_tiles[i];
    WaitForVBlank();
}

void device_show(void)
{
    if (map_changed) dmaCopyVram((u8 *)tile_map, SCENERY_MAP, sizeof tile_map);
    if (status_changed) dmaCopyVram((u8 *)status_row, STATUS_MAP + STATUS_ROW, sizeof status_row);
    /* The picture starts on line 1. */
    bgSetScroll(0, screen_x + ART_MARGIN * 8, screen_y + ART_MARGIN * 8 - 1);
    bgSetScroll(1, 0, -1);
    REG_INIDISP = 15;
    map_changed = status_changed = 0;
    sprites_shown = sprites_drawn;
    sprites_drawn = 0;
}

ThudU8 device_finish(void)
{
    const u16 held = padsCurrent(0);

    return (held & KEY_LEFT ? PAD_LEFT : 0) | (held & KEY_RIGHT ? PAD_RIGHT : 0) |
           (held & KEY_UP ? PAD_UP : 0) | (held & KEY_DOWN ? PAD_DOWN : 0) |
           (held & KEY_A ? PAD_A : 0) | (held & KEY_B ? PAD_B : 0) |
           (held & KEY_SELECT ? PAD_SELECT : 0) | (held & KEY_START ? PAD_START : 0);
}
