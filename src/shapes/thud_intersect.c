#include "thud/shapes.h"
#include "thud_span.h"

/* How far two spans that both hold `start` go on together. */
static ThudU8 shared_size(ThudS16 start, ThudS16 a, ThudU16 a_size, ThudS16 b, ThudU16 b_size)
{
    a_size = (ThudU16)(a_size - THUD_DIFFERENCE(start, a));
    b_size = (ThudU16)(b_size - THUD_DIFFERENCE(start, b));
    return (ThudU8)(a_size < b_size ? a_size : b_size);
}

ThudBool thud_box_intersect(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b,
                            ThudBox THUD_FAR *shared)
{
    ThudS16 x = 0, y = 0;
    ThudU8 w = 0, h = 0;

    if (thud_box_overlap(a, b)) {
        x = (ThudS16)(a->x > b->x ? a->x : b->x);
        y = (ThudS16)(a->y > b->y ? a->y : b->y);
        w = shared_size(x, a->x, a->w, b->x, b->w);
        h = shared_size(y, a->y, a->h, b->y, b->h);
    }
    shared->x = x;
    shared->y = y;
    shared->w = w;
    shared->h = h;
    return (ThudBool)(w != 0);
}
