/* The screen and the pad, through libtonc: scenery on background 1, and the status line on
 * background 0. */
#include <tonc.h>

#include "sdk.h"

enum { STATUS_BLOCK = 30, MAP_BLOCK = 31, MAX_SPRITES = 128, STATUS_ROW = SCREEN_H / 8 };

static OBJ_ATTR sprites[MAX_SPRITES];

void device_begin(void)
{
    REG_DISPCNT = DCNT_BLANK;
    irq_init(NULL);
    irq_enable(II_VBLANK);
    art_level = art_rooms[console_room];
    memcpy16(pal_bg_mem, art_level.palettes, art_level.palette_bytes / 2);
    memcpy16(pal_obj_mem, art_level.palettes, 16);
    memcpy16(tile_mem[0], art_level.tiles, art_level.tile_bytes / 2);
    memcpy16(tile_mem_obj[0], art_sprites, ART_PICTURES * 4 * sizeof(TILE) / 2);
    memset16(se_mem[STATUS_BLOCK], ART_BLANK, 32 * 32);
    memset16(se_mat[STATUS_BLOCK][STATUS_ROW], 0, 32);
    sprites_drawn = 0;
    REG_BG0CNT = BG_SBB(STATUS_BLOCK);
    REG_BG1CNT = BG_SBB(MAP_BLOCK) | BG_PRIO(1);
}

void device_put(ThudU16 col, ThudU16 row, ArtEntry entry)
{
    se_mat[MAP_BLOCK][row & 31][col & 31] = entry;
}

void device_sprite(ThudS16 x, ThudS16 y, ThudU8 picture)
{
    if (sprites_drawn == MAX_SPRITES) return;
    OBJ_ATTR *sprite = &sprites[sprites_drawn++];
    obj_set_attr(sprite, ATTR0_SQUARE,
                 ATTR1_SIZE_16 | (picture & PICTURE_MIRRORED ? ATTR1_HFLIP : 0),
                 ATTR2_PRIO(1) | (picture & PICTURE_NUMBER) * 4);
    obj_set_pos(sprite, x, y);
}

void device_wait(void)
{
    for (int i = sprites_drawn; i < MAX_SPRITES; i++) obj_hide(&sprites[i]);
    VBlankIntrWait();
}

void device_show(void)
{
    oam_copy(oam_mem, sprites, MAX_SPRITES);
    sprites_drawn = 0;
    REG_BG1HOFS = screen_x + ART_MARGIN * 8;
    REG_BG1VOFS = screen_y + ART_MARGIN * 8;
    for (int i = 0; status_changed && i < STATUS_COLUMNS; i++)
        se_mat[STATUS_BLOCK][STATUS_ROW][(SCREEN_W / 8 - STATUS_COLUMNS) / 2 + i] = status_tiles[i];
    status_changed = 0;
}

ThudU8 device_finish(void)
{
    REG_DISPCNT = DCNT_BG0 | DCNT_BG1 | DCNT_OBJ | DCNT_OBJ_1D;
    key_poll();
    return (key_is_down(KEY_LEFT) ? PAD_LEFT : 0) | (key_is_down(KEY_RIGHT) ? PAD_RIGHT : 0) |
           (key_is_down(KEY_UP) ? PAD_UP : 0) | (key_is_down(KEY_DOWN) ? PAD_DOWN : 0) |
           key_is_down(KEY_A | KEY_B | KEY_SELECT | KEY_START) * PAD_A;
}
