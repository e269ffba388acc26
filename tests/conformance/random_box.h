/* Random boxes and rectangles that lie within the world, for the cases of shapes and pairs. */
#ifndef CONFORMANCE_RANDOM_BOX_H
#define CONFORMANCE_RANDOM_BOX_H

#include "thud/box.h"

/* Mostly 1 to 16; sometimes up to 255, and sometimes 0. */
ThudU8 random_size(void);

/* The start of a span, within `spread`, a mask, of `centre`. */
ThudS16 random_start(ThudS16 centre, ThudU16 spread, ThudU16 size);

/* Mostly within a few pixels of x, y; sometimes a page away. */
void random_box_by(ThudBox *box, ThudS16 x, ThudS16 y);
void random_rect_by(ThudRect *rect, ThudS16 x, ThudS16 y);

#endif
