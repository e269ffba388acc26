/* The SNES in mode 1: scenery on background 1 and the status line on background 2. This starts a
 * scene, and the assembly does the work of each frame. */
#include "device.h"

#include "snes.h"
#include "vblank.h"

#define INIDISP 0x2100
#define OBSEL 0x2101
#define BGMODE 0x2105
#define BG1SC 0x2107
#define BG2SC 0x2108
#define BG2VOFS 0x2110
#define WOBJSEL 0x2125
#define TM 0x212C
#define TMW 0x212E
#define CGWSEL 0x2130
#define CGADSUB 0x2131
#define COLDATA 0x2132
#define HDMAEN 0x420C
#define MEMSEL 0x420D
#define WINDOW_CHANNEL 0x4370

/* Addresses in video RAM, in words, as in video.inc. The scenery's tiles are at 0. */
#define SCENERY_MAP 0x4000
#define STATUS_MAP 0x4800
#define SPRITE_TILES 0x6000

#define IN_FRONT 0x2000 /* of the sprites */
#define VIEW_LEFT ((SCREEN_W - VIEW_W) / 2)
#define VIEW_TOP ((SCREEN_H - VIEW_H) / 2)

extern const ArtLevel art_rooms[];

void video_begin(void); /* loads the colours and tiles, and hides every sprite */
void video_show(void);  /* shows the frame that is on offer, if one is */
void video_fill(ThudU16 address, ThudU16 words, ThudU16 value);

static void dim_around_view(void)
{
    /* clang-format off */
    static const ThudU8 window[] = { /* lines, left edge, right edge */
        VIEW_TOP, 1, 0,
        VIEW_H / 2, VIEW_LEFT, VIEW_LEFT + VIEW_W - 1,
        VIEW_H / 2, VIEW_LEFT, VIEW_LEFT + VIEW_W - 1,
        1, 1, 0,
        0};
    /* clang-format on */

    snes_write(WINDOW_CHANNEL, 0x01); /* two bytes a line, to the window's edges at $2126 */
    snes_write(WINDOW_CHANNEL + 1, 0x26);
    snes_write(WINDOW_CHANNEL + 2, (ThudU8)(ThudU16)window);
    snes_write(WINDOW_CHANNEL + 3, (ThudU8)((ThudU16)window >> 8));
    snes_write(WINDOW_CHANNEL + 4, 0x7E);
    snes_write(WOBJSEL, 0x23); /* outside the window there are no sprites... */
    snes_write(TMW, 0x10);
    snes_write(CGWSEL, 0x20); /* ...and the scenery and backdrop lose some grey and are halved */
    snes_write(CGADSUB, 0xE1);
    snes_write(COLDATA, 0xE5);
    vblank_wait(); /* a channel that starts in mid-frame has no table yet */
    snes_write(HDMAEN, 0x80);
}

void device_begin(void)
{
    snes_write(INIDISP, 0x80);
    snes_write(MEMSEL, 1); /* FastROM */
    snes_write(HDMAEN, 0);
    snes_write(TMW, 0);
    snes_write(CGADSUB, 0);
    vblank_handler = video_show;
    vblank_enable();

    art_level = art_rooms[console_room];
    video_fill(SCENERY_MAP, 64 * 32, ART_BLANK);
    video_fill(STATUS_MAP, SCREEN_H / 8 * 32, ART_BLANK);
    video_fill(STATUS_MAP + SCREEN_H / 8 * 32, 32, IN_FRONT);
    video_begin();

    snes_write(BGMODE, 1);
    snes_write(BG1SC, SCENERY_MAP >> 8 | 1); /* 64 tiles wide */
    snes_write(BG2SC, STATUS_MAP >> 8);
    snes_write(BG2VOFS, 0xFF); /* -1: the picture starts on line 1 */
    snes_write(BG2VOFS, 0xFF);
    snes_write(OBSEL, 0x60 | SPRITE_TILES >> 13); /* 16x16 */
    snes_write(TM, 0x13);
    if (screen_surround == SURROUND_DIMMED) dim_around_view();
}
