/* The little of the Neo Geo Pocket Color that the game needs: tiles, sprites and the pad. */
#ifndef VIDEO_H
#define VIDEO_H

#include "ngpc_hw.h"

#define PAD_UP 0x01
#define PAD_DOWN 0x02
#define PAD_LEFT 0x04
#define PAD_RIGHT 0x08
#define PAD_A 0x10
#define PAD_B 0x20

/* Pictures 0 to 4 show the TILE_ types of those numbers. */
#define PICTURE_HEAD 5
#define PICTURE_LEGS 6
#define PICTURE_STRIDE 7
#define PICTURE_DRONE 8
#define PICTURE_SHOT 9
#define PICTURES 10

void video_start(void);
void video_put_tile(u16 col, u16 row, u16 picture);

/* A frame's sprites are drawn after video_wait(), and video_hide_the_rest() ends them. */
void video_put_sprite(s16 x, s16 y, u16 picture, u16 mirrored);
void video_hide_the_rest(void);

/* Waits for the vertical blank, and returns the PAD_ buttons that are held. */
u16 video_wait(void);

#endif
