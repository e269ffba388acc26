/* The GBA: scenery on background 1, the status line on background 0, and no interrupt handler. */
#include "device.h"

#include <stdint.h>

#define IO(offset) (*(volatile uint16_t *)(0x04000000 + (offset)))
#define DISPCNT IO(0x00)
#define DISPSTAT IO(0x04)
#define VCOUNT IO(0x06)
#define BG0CNT IO(0x08)
#define BG1CNT IO(0x0A)
#define BG1HOFS IO(0x14)
#define BG1VOFS IO(0x16)
#define WIN0H IO(0x40)
#define WIN0V IO(0x44)
#define WININ IO(0x48)
#define WINOUT IO(0x4A)
#define BLDCNT IO(0x50)
#define BLDY IO(0x54)
#define KEYINPUT IO(0x130)
#define IRQ_ENABLE IO(0x200)
#define IRQ_FLAGS IO(0x202)
#define IRQ_VBLANK 1

#define PALETTES ((volatile uint16_t *)0x05000000)
#define VRAM ((volatile uint16_t *)0x06000000)
#define OAM ((volatile uint16_t *)0x07000000)
#define SPRITE_PALETTE (PALETTES + 256)
#define SPRITE_TILES (VRAM + 0x8000)
#define STATUS_BLOCK 30
#define SCENERY_BLOCK 31
#define STATUS_ROW (VRAM + STATUS_BLOCK * 1024 + SCREEN_H / 8 * 32)
#define SCENERY(col, row) VRAM[SCENERY_BLOCK * 1024 + ((row)&31U) * 32 + ((col)&31U)]

#define SCREEN_OFF 0x0080
#define SCREEN_ON 0x1340 /* backgrounds 0 and 1, and sprites whose tiles are consecutive */
#define WINDOW_ON 0x2000
#define SPRITE_HIDDEN 0x0200
#define SPRITE_16X16 0x4000
#define SPRITE_MIRRORED 0x1000
#define SPRITE_BELOW_STATUS 0x0400
#define MAX_SPRITES 64
#define TILE_WORDS 16

#define ART_MAP(col, row) ((const uint16_t *)art_level.map + (row)*art_level.map_cols + (col))

extern const ArtLevel art_rooms[];
extern const uint16_t art_sprites[];

static uint16_t sprites[MAX_SPRITES][3];
static unsigned sprites_drawn, sprites_shown;

static void copy(volatile uint16_t *to, const uint16_t *from, unsigned words)
{
    while (words--) *to++ = *from++;
}

static void dim_around_view(void)
{
    WIN0H = (SCREEN_W - VIEW_W) / 2 << 8 | (SCREEN_W + VIEW_W) / 2;
    WIN0V = (SCREEN_H - VIEW_H) / 2 << 8 | (SCREEN_H + VIEW_H) / 2;
    WININ = 0x13;  /* both backgrounds and the sprites */
    WINOUT = 0x23; /* both backgrounds and the effect */
    BLDCNT = 0xE2; /* darken the scenery and the backdrop */
    BLDY = 11;
}

void device_begin(void)
{
    unsigned i;

    DISPCNT = SCREEN_OFF;
    for (i = 0; i < sizeof art_level; i++) /* there is no memcpy() for an assignment to call */
        ((volatile uint8_t *)&art_level)[i] = ((const uint8_t *)&art_rooms[console_room])[i];
    copy(PALETTES, art_level.palettes, art_level.palette_bytes / 2U);
    copy(SPRITE_PALETTE, art_level.palettes, 16);
    copy(VRAM, art_level.tiles, art_level.tile_bytes / 2U);
    copy(SPRITE_TILES, art_sprites, ART_PICTURES * 4 * TILE_WORDS);
    for (i = 0; i < 1024; i++) VRAM[STATUS_BLOCK * 1024 + i] = ART_BLANK;
    for (i = 0; i < 32; i++) STATUS_ROW[i] = 0;
    for (i = 0; i < 128; i++) OAM[i * 4] = SPRITE_HIDDEN;
    sprites_drawn = sprites_shown = 0;
    BG0CNT = STATUS_BLOCK << 8;
    BG1CNT = SCENERY_BLOCK << 8 | 1;
    if (screen_surround == SURROUND_DIMMED) dim_around_view();
    DISPSTAT = 0x0008; /* flag each vertical blank */
    IRQ_ENABLE = IRQ_VBLANK;
}

void device_wait(void)
{
    const unsigned line = VCOUNT;

    console_log.busy = (ThudU8)(line >= 160 ? line - 160 : line + 68);
    IRQ_FLAGS = IRQ_VBLANK;
    while (!(IRQ_FLAGS & IRQ_VBLANK))
        __asm__ volatile("swi 2" ::: "r0", "r1", "r2", "r3"); /* halt */
}

void device_show(void)
{
    unsigned i;

    for (i = 0; i < sprites_drawn; i++) copy(OAM + i * 4, sprites[i], 3);
    for (; i < sprites_shown; i++) OAM[i * 4] = SPRITE_HIDDEN;
    sprites_shown = sprites_drawn;
    sprites_drawn = 0;
    BG1HOFS = (uint16_t)(screen_x + ART_MARGIN * 8);
    BG1VOFS = (uint16_t)(screen_y + ART_MARGIN * 8);
    if (!status_changed) return;
    for (i = 0; i < STATUS_COLUMNS; i++)
        STATUS_ROW[(SCREEN_W / 8 - STATUS_COLUMNS) / 2 + i] = status_tiles[i];
    status_changed = 0;
}

void device_paint_row(ThudU16 col, ThudU16 row)
{
    const uint16_t *from = ART_MAP(col, row);
    unsigned i;

    for (i = 0; i < SCREEN_COLS; i++) SCENERY(col + i, row) = from[i];
}

void device_paint_column(ThudU16 col, ThudU16 row)
{
    const uint16_t *from = ART_MAP(col, row);
    unsigned i;

    for (i = 0; i < SCREEN_ROWS; i++, from += art_level.map_cols) SCENERY(col, row + i) = *from;
}

void device_fetch_tile(ThudU16 col, ThudU16 row)
{
    device_tile = *ART_MAP(col, row);
}

void device_paint_tile(ThudU16 col, ThudU16 row)
{
    SCENERY(col, row) = device_tile;
}

ThudU8 device_finish(void)
{
    /* In the order of KEYINPUT's bits. */
    static const ThudU8 buttons[8] = {PAD_A,     PAD_B,    PAD_SELECT, PAD_START,
                                      PAD_RIGHT, PAD_LEFT, PAD_UP,     PAD_DOWN};
    const unsigned released = KEYINPUT;
    ThudU8 held = 0;
    unsigned i;

    DISPCNT = screen_surround == SURROUND_DIMMED ? SCREEN_ON | WINDOW_ON : SCREEN_ON;
    for (i = 0; i < 8; i++)
        if (!(released >> i & 1)) held |= buttons[i];
    return held;
}

void console_note(ThudU16 value)
{
    console_log.hash = HASH_STEP(console_log.hash, value);
}

void console_picture(const ThudBox *box, ThudU8 picture)
{
    const int x = box->x + box->w / 2 - 8 - screen_x;
    const int y = box->y + box->h - 16 - screen_y;
    uint16_t *sprite;

    if (x <= -16 || x >= SCREEN_W || y <= -16 || y >= SCREEN_H) return;
    if (sprites_drawn == MAX_SPRITES) return;
    sprite = sprites[sprites_drawn++];
    sprite[0] = (uint16_t)(y & 255);
    sprite[1] =
        (uint16_t)((x & 511) | SPRITE_16X16 | (picture & PICTURE_MIRRORED ? SPRITE_MIRRORED : 0));
    sprite[2] = (uint16_t)((picture & PICTURE_NUMBER) * 4 | SPRITE_BELOW_STATUS);
}

void console_sprite(const ThudBox *box, ThudU8 picture)
{
    console_note((ThudU16)box->x);
    console_note((ThudU16)box->y);
    console_picture(box, picture);
}
