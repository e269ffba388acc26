/* The screen and the pad, through GBDK: scenery on the background, the status line in the window,
 * and sprites of 8x16. It switches banks, so it stays in bank 0. */
#include <gb/gb.h>
#include <string.h>

#include "sdk.h"

BANKREF_EXTERN(art)

static uint8_t bank_before, sprites_shown;

void art_open(void)
{
    bank_before = CURRENT_BANK;
    SWITCH_ROM(BANK(art));
}

void art_close(void)
{
    SWITCH_ROM(bank_before);
}

void device_begin(void)
{
    DISPLAY_OFF;
    art_open();
    memcpy(&art_level, &art_rooms[console_room], sizeof art_level);
    set_bkg_data(0, (uint8_t)(art_level.tile_bytes / 16), art_level.tiles);
    set_sprite_data(0, ART_PICTURES * 4, art_sprites);
    art_close();
    sprites_drawn = 0;
    OBP0_REG = DMG_PALETTE(DMG_WHITE, DMG_WHITE, DMG_LITE_GRAY, DMG_BLACK);
    move_win(7, SCREEN_H);
    SPRITES_8x16;
    SHOW_BKG;
    SHOW_WIN;
    SHOW_SPRITES;
}

void device_put(ThudU16 col, ThudU16 row, ArtEntry entry)
{
    set_bkg_tile_xy(col & 31, row & 31, entry);
}

static void put_half(uint8_t x, uint8_t y, uint8_t tile, uint8_t properties)
{
    move_sprite(sprites_drawn, x, y);
    set_sprite_tile(sprites_drawn, tile);
    set_sprite_prop(sprites_drawn++, properties);
}

void device_sprite(ThudS16 x, ThudS16 y, ThudU8 picture)
{
    const uint8_t tile = (picture & PICTURE_NUMBER) * 4, left = (uint8_t)x + 8,
                  top = (uint8_t)y + 16;
    const uint8_t properties =
        (picture & PICTURE_MIRRORED ? S_FLIPX : 0) | (top > SCREEN_H ? S_PRIORITY : 0);

    if (sprites_drawn > MAX_HARDWARE_SPRITES - 2) return;
    if (picture & PICTURE_NARROW) {
        put_half(left + 4, top, tile, properties);
    } else {
        put_half(left, top, picture & PICTURE_MIRRORED ? tile + 2 : tile, properties);
        put_half(left + 8, top, picture & PICTURE_MIRRORED ? tile : tile + 2, properties);
    }
}

void device_wait(void)
{
    while (sprites_shown > sprites_drawn) hide_sprite(--sprites_shown);
    vsync();
}

void device_show(void)
{
    sprites_shown = sprites_drawn;
    sprites_drawn = 0;
    move_bkg((uint8_t)(screen_x + ART_MARGIN * 8), (uint8_t)(screen_y + ART_MARGIN * 8));
    if (status_changed) set_win_tiles(0, 0, STATUS_COLUMNS, 1, status_tiles);
    status_changed = 0;
}

ThudU8 device_finish(void)
{
    const uint8_t held = joypad();

    DISPLAY_ON;
    /* The other six are the same bits. */
    return (held & ~(J_LEFT | J_RIGHT)) | (held & J_LEFT ? PAD_LEFT : 0) |
           (held & J_RIGHT ? PAD_RIGHT : 0);
}
