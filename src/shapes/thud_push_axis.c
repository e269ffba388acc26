#include "thud/shapes.h"
#include "thud_span.h"

/* The two ways out differ by the sum of the sizes, so the centres say which is shorter. */
static ThudS16 flush_move(ThudS16 a, ThudU16 a_size, ThudS16 b, ThudU16 b_size)
{
    ThudU16 ahead = THUD_DIFFERENCE(b, a);
    ThudBool back = (ThudBool)(a < b);

    if (THUD_DISTANCE(a, b) < 256)
        back = (ThudBool)((ThudS16)(ahead + ahead + b_size) >= (ThudS16)a_size);
    if (back) return (ThudS16)(ahead - a_size);
    return (ThudS16)(ahead + b_size);
}

ThudS16 thud_box_push_x(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b)
{
    return flush_move(a->x, a->w, b->x, b->w);
}

ThudS16 thud_box_push_y(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b)
{
    return flush_move(a->y, a->h, b->y, b->h);
}
