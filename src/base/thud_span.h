/* Tests on one axis. Differences wrap at 16 bits, which is exact because no shape does. */
#ifndef THUD_SPAN_H
#define THUD_SPAN_H

#include "thud/base.h"

#define THUD_DIFFERENCE(to, from) ((ThudU16)((ThudU16)(to) - (ThudU16)(from)))
#define THUD_DISTANCE(a, b) ((a) < (b) ? THUD_DIFFERENCE(b, a) : THUD_DIFFERENCE(a, b))

/* A coordinate as an unsigned number that sorts the same way. */
#define THUD_UNSIGNED(coordinate) ((ThudU16)((ThudU16)(coordinate) ^ 0x8000U))

#define THUD_SPAN_HOLDS(start, size, at) (THUD_DIFFERENCE(at, start) < (ThudU16)(size))

#define THUD_SPAN_END(start, size) ((ThudU16)((ThudU16)(start) + (ThudU16)(size)))

/* One comparison that passes every span that meets a, whose end is known, and few others. */
#define THUD_SPAN_NEAR(a_end, a_size, b, b_size)                                                   \
    (THUD_DIFFERENCE(a_end, b) < (ThudU16)((ThudU16)(a_size) + (ThudU16)(b_size)))

#define THUD_SPANS_MEET(a, a_size, b, b_size)                                                      \
    (THUD_SPAN_HOLDS(a, a_size, b) ? (b_size) != 0 : THUD_SPAN_HOLDS(b, b_size, a) && (a_size) != 0)

/* For pointers to boxes and rectangles alike. */
#define THUD_SHAPES_MEET(a, b)                                                                     \
    (THUD_SPANS_MEET((a)->x, (a)->w, (b)->x, (b)->w) &&                                            \
     THUD_SPANS_MEET((a)->y, (a)->h, (b)->y, (b)->h))

#define THUD_SHAPE_HOLDS(shape, at_x, at_y)                                                        \
    (THUD_SPAN_HOLDS((shape)->x, (shape)->w, at_x) && THUD_SPAN_HOLDS((shape)->y, (shape)->h, at_y))

#endif
