/* Boxes and rectangles, in pixels. Right and bottom edges are exclusive, so boxes that touch do
 * not overlap. Every pixel of one must lie within -32768 to 32767. */
#ifndef THUD_BOX_H
#define THUD_BOX_H

#include "thud/base.h"

THUD_BEGIN_C

/* A body, a bullet, a target. */
typedef struct ThudBox {
    ThudS16 x, y; /* top-left pixel */
    ThudU8 w, h;
} ThudBox;

/* A view, a trigger, an area. */
typedef struct ThudRect {
    ThudS16 x, y; /* top-left pixel */
    ThudU16 w, h;
} ThudRect;

/* A box relative to a sprite's origin. Usually one constant for each kind of sprite. */
typedef struct ThudHitbox {
    ThudS8 x, y; /* from the origin to the box's top-left pixel */
    ThudU8 w, h;
} ThudHitbox;

/* Initialisers: any hitbox, one centred on the origin, and one centred in a sprite whose origin is
 * its top-left pixel. The box is no larger than the sprite. */
#define THUD_HITBOX(x, y, w, h)                                                                    \
    {                                                                                              \
        (x), (y), (w), (h)                                                                         \
    }
#define THUD_HITBOX_CENTRED(w, h)                                                                  \
    {                                                                                              \
        -((w) / 2), -((h) / 2), (w), (h)                                                           \
    }
#define THUD_HITBOX_INSIDE(sprite_w, sprite_h, w, h)                                               \
    {                                                                                              \
        ((sprite_w) - (w)) / 2, ((sprite_h) - (h)) / 2, (w), (h)                                   \
    }

/* Where to draw the sprite whose hitbox is at box. Both arguments are pointers. */
#define THUD_ORIGIN_X(box, hitbox) ((ThudS16)((box)->x - (ThudS16)(hitbox)->x))
#define THUD_ORIGIN_Y(box, hitbox) ((ThudS16)((box)->y - (ThudS16)(hitbox)->y))

void thud_box_init(ThudBox THUD_FAR *box, ThudS16 x, ThudS16 y, ThudU8 w, ThudU8 h);
void thud_rect_init(ThudRect THUD_FAR *rect, ThudS16 x, ThudS16 y, ThudU16 w, ThudU16 h);

THUD_END_C

#endif
