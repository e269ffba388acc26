/* Random boxes that favour the awkward places, and the plainest test of whether two overlap. */
#ifndef TESTS_RANDOM_SHAPES_H
#define TESTS_RANDOM_SHAPES_H

#include <stdbool.h>

#include "support/unit.h"

/* Anywhere, but often by zero, a page's edge or an end of the world. */
int random_place(void);

/* Mostly 1 to 16; sometimes up to 255, and sometimes 0. */
int random_size(void);

/* The nearest coordinate at which a span of this size lies in the world. */
ThudS16 fit_in_world(int start, int size);

/* A box whose top-left pixel is within `spread` of x, y. */
ThudBox random_box_near(int x, int y, int spread);
ThudRect random_rect_near(int x, int y, int spread);

bool spans_share_a_pixel(int a, int a_size, int b, int b_size);

/* For boxes and rectangles alike. */
#define SHARE_A_PIXEL(a, b)                                                                        \
    (spans_share_a_pixel((a).x, (a).w, (b).x, (b).w) &&                                            \
     spans_share_a_pixel((a).y, (a).h, (b).y, (b).h))

#endif
