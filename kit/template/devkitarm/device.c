/* The screen and the pad, through libtonc. */
#include <tonc.h>

#include "device.h"

#define MAP_BLOCK 31

static OBJ_ATTR hero;

static void load_tiles(TILE *tiles, const ThudU8 *bits, int count)
{
    for (int line = 0; line < count * 8; line++) {
        u32 pixels = 0;
        for (int x = 0; x < 8; x++) pixels = pixels << 4 | (bits[line] >> x & 1);
        tiles[line / 8].data[line % 8] = pixels;
    }
}

void device_begin(void)
{
    REG_DISPCNT = DCNT_BLANK;
    irq_init(NULL);
    irq_enable(II_VBLANK);
    load_tiles(tile_mem[0], tile_bits, HERO_TILE);
    load_tiles(tile_mem_obj[0], tile_bits + HERO_TILE * 8, 4);
    pal_bg_mem[0] = RGB15(18, 26, 31);
    pal_bg_mem[1] = RGB15(13, 8, 7);
    pal_obj_mem[1] = RGB15(28, 7, 9);
    oam_init(oam_mem, 128);
    REG_BG0CNT = BG_CBB(0) | BG_SBB(MAP_BLOCK);
}

void device_put(ThudU16 col, ThudU16 row, ThudU8 tile)
{
    se_mat[MAP_BLOCK][row & 31][col & 31] = tile;
}

void device_hero(ThudS16 x, ThudS16 y, ThudBool mirrored)
{
    obj_set_attr(&hero, ATTR0_SQUARE, ATTR1_SIZE_16 | (mirrored ? ATTR1_HFLIP : 0), 0);
    obj_set_pos(&hero, x, y);
}

ThudButtons console_frame(void)
{
    VBlankIntrWait();
    oam_copy(oam_mem, &hero, 1);
    REG_BG0HOFS = view_x;
    REG_BG0VOFS = view_y;
    REG_DISPCNT = DCNT_BG0 | DCNT_OBJ | DCNT_OBJ_1D;
    key_poll();
    return (key_is_down(KEY_LEFT) ? THUD_BUTTON_LEFT : 0) |
           (key_is_down(KEY_RIGHT) ? THUD_BUTTON_RIGHT : 0) |
           (key_is_down(KEY_UP) ? THUD_BUTTON_UP : 0) |
           (key_is_down(KEY_DOWN) ? THUD_BUTTON_DOWN : 0) |
           (key_is_down(KEY_A) ? THUD_BUTTON_JUMP : 0);
}
