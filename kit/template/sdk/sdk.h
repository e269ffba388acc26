/* Between drawing.c and the device.c that calls the SDK. */
#ifndef SDK_H
#define SDK_H

#include "device.h"

extern const ArtLevel art_rooms[];
extern const ArtEntry art_sprites[];

/* Sprites drawn in this frame. device_show() clears it. */
extern ThudU8 sprites_drawn;

/* Sets one entry of the hardware's map, which wraps. */
void device_put(ThudU16 col, ThudU16 row, ArtEntry entry);

/* Draws a picture with its top-left pixel at x, y of the screen, if there is room for it. */
void device_sprite(ThudS16 x, ThudS16 y, ThudU8 picture);

#endif
