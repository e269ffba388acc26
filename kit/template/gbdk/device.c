/* The screen and the pad, through GBDK. */
#include <gb/gb.h>

#include "device.h"

void device_begin(void)
{
    uint8_t i;

    DISPLAY_OFF;
    set_bkg_1bpp_data(0, HERO_TILE, tile_bits);
    set_sprite_1bpp_data(0, 4, tile_bits + HERO_TILE * 8);
    for (i = 0; i < 4; i++) set_sprite_tile(i, i);
    SHOW_BKG;
    SHOW_SPRITES;
}

void device_put(ThudU16 col, ThudU16 row, ThudU8 tile)
{
    set_bkg_tile_xy(col & 31, row & 31, tile);
}

void device_hero(ThudS16 x, ThudS16 y, ThudBool mirrored)
{
    uint8_t i;

    for (i = 0; i < 4; i++) {
        set_sprite_prop(i, mirrored ? S_FLIPX : 0);
        move_sprite(i, (uint8_t)x + ((i & 1) == !mirrored ? 16 : 8),
                    (uint8_t)y + (i & 2 ? 24 : 16));
    }
}

ThudButtons console_frame(void)
{
    uint8_t held;

    DISPLAY_ON;
    vsync();
    move_bkg((uint8_t)view_x, (uint8_t)view_y);
    held = joypad();
    return (held & J_LEFT ? THUD_BUTTON_LEFT : 0) | (held & J_RIGHT ? THUD_BUTTON_RIGHT : 0) |
           (held & J_UP ? THUD_BUTTON_UP : 0) | (held & J_DOWN ? THUD_BUTTON_DOWN : 0) |
           (held & J_A ? THUD_BUTTON_JUMP : 0);
}
