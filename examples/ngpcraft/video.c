#include "video.h"

#define BYTE_AT(address) (*(volatile u8 *)(address))
#define PAD BYTE_AT(0x6F82)
#define POWER_BUTTON BYTE_AT(0x6F85)
#define VIDEO_INTERRUPTS BYTE_AT(0x8000)
#define WINDOW_WIDTH BYTE_AT(0x8004)
#define WINDOW_HEIGHT BYTE_AT(0x8005)
#define BACKDROP BYTE_AT(0x8118)

#define SPRITE_COLOURS ((volatile u16 *)0x8200)
#define PLANE_COLOURS ((volatile u16 *)0x8280)
#define BACKDROP_COLOURS ((volatile u16 *)0x83E0)
#define SPRITES ((volatile u8 *)0x8800)
#define SPRITE_PALETTES ((volatile u8 *)0x8C00)
#define PLANES ((volatile u16 *)0x9000) /* two of 32x32 tiles */
#define PICTURE_ROWS ((volatile u16 *)0xA000)

#define MOST_SPRITES 64
#define IN_FRONT 0x18U
#define MIRRORED 0x80U

/* In start.asm. */
extern volatile u16 frames;
void switch_off(void);

/* Each picture has a palette of its own, of three colours as 0xBGR. */
static const u16 colours[PICTURES * 3] = {0x000, 0x000, 0x000, 0x324, 0x46A, 0x69D, 0x143, 0x3A4,
                                          0x7E9, 0x338, 0xAAB, 0xFFF, 0x146, 0x29C, 0x5DF, 0xEEE,
                                          0xFD6, 0x621, 0x18F, 0xEEE, 0x777, 0x18F, 0xEEE, 0x777,
                                          0x818, 0xE5D, 0xFFF, 0x08F, 0x3EF, 0xFFF};

/* A line for each row of pixels, with the pictures side by side. */
static const char pixels[] =
    "........ 33333331 33333333 ........ .2....2. ..1111.. .112211. .112211. 1......1 ........ "
    "........ 32222221 22222222 ........ .333333. .111111. 21122112 21122112 .1.22.1. ........ "
    "........ 22222221 11111111 .3...3.. .2....2. .1111111 2.2222.2 2.2222.2 ..2222.. ...11... "
    "........ 11111111 .1....1. .3...3.. .2....2. .222232. ..2222.. ..2222.. .232232. ..1331.. "
    "........ 33313333 ........ 232.232. .2....2. .222232. ..2..2.. .22..22. .222222. ..1321.. "
    "........ 22213222 ........ 232.232. .333333. .222222. ..2..2.. .2....2. ..2112.. ...11... "
    "........ 22212222 ........ 22212221 .2....2. ..2222.. ..3..3.. 33....33 ...22... ........ "
    "........ 11111111 ........ 11111111 .2....2. ..1111.. ..33.33. ........ ........ ........ ";

static u16 sprites_drawn;
static u16 sprites_shown;

static void load_picture(u16 picture)
{
    u16 row, col, at, bits, colour;

    for (row = 0; row < 8; row++) {
        at = (u16)((row * PICTURES + picture) * 9);
        bits = 0;
        for (col = 0; col < 8; col++) {
            colour = (u16)pixels[at + col];
            bits = (u16)(bits << 2);
            if (colour != '.') bits = (u16)(bits + colour - '0');
        }
        PICTURE_ROWS[picture * 8 + row] = bits;
    }
    for (col = 0; col < 3; col++) {
        colour = colours[picture * 3 + col];
        PLANE_COLOURS[picture * 4 + col + 1] = colour;
        SPRITE_COLOURS[picture * 4 + col + 1] = colour;
    }
}

void video_start(void)
{
    u16 i;

    for (i = 0; i < 2 * 32 * 32; i++) PLANES[i] = 0;
    for (i = 0; i < PICTURES; i++) load_picture(i);
    sprites_drawn = 0;
    sprites_shown = MOST_SPRITES;
    video_hide_the_rest();
    BACKDROP_COLOURS[0] = 0x421;
    BACKDROP = 0x80;
    WINDOW_WIDTH = 160;
    WINDOW_HEIGHT = 152;
    VIDEO_INTERRUPTS = 0x80;
}

void video_put_tile(u16 col, u16 row, u16 picture)
{
    u16 palette;

    palette = (u16)(picture << 9);
    PLANES[row * 32 + col] = (u16)(palette + picture);
}

void video_put_sprite(s16 x, s16 y, u16 picture, u16 mirrored)
{
    u16 at;

    at = (u16)(sprites_drawn * 4);
    SPRITES[at] = (u8)picture;
    SPRITES[at + 1] = (u8)(mirrored ? IN_FRONT | MIRRORED : IN_FRONT);
    SPRITES[at + 2] = (u8)x;
    SPRITES[at + 3] = (u8)y;
    SPRITE_PALETTES[sprites_drawn] = (u8)picture;
    sprites_drawn++;
}

void video_hide_the_rest(void)
{
    u16 i;

    for (i = sprites_drawn; i < sprites_shown; i++) SPRITES[i * 4 + 1] = 0;
    sprites_shown = sprites_drawn;
    sprites_drawn = 0;
}

u16 video_wait(void)
{
    u16 before;

    before = frames;
    while (frames == before) {
    }
    if (POWER_BUTTON) switch_off();
    return PAD;
}
