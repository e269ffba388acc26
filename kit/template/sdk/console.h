/* The little that game.c needs of the SDK. Replace it with your own drawing as the game grows. */
#ifndef GAME_CONSOLE_H
#define GAME_CONSOLE_H

#include "thud/control.h"

#if defined(__SDCC)
#define VIEW_W 160
#define VIEW_H 144
#elif defined(__65816__)
#define VIEW_W 256
#define VIEW_H 224
#else
#define VIEW_W 240
#define VIEW_H 160
#endif

/* Starts a scene. The whole screen always shows the level. */
#define SURROUND_LEVEL 1
void console_begin(ThudU8 surround);

/* Waits for the screen, shows what was drawn since the last call and returns the buttons held. */
ThudButtons console_frame(void);

/* Puts the view's top-left pixel at x, y. Call it each frame before drawing the sprite. */
void console_scroll(ThudS16 x, ThudS16 y);

/* Draws the one sprite, of 16x16 pixels, centred on the box and standing on its bottom edge. */
#define PICTURE_MIRRORED 0x80
void console_sprite(const ThudBox *box, ThudU8 picture);

#endif
