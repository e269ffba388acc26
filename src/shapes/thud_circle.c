#include "thud/shapes.h"
#include "thud_ratio.h"
#include "thud_span.h"

/* dx * dx + dy * dy < reach * reach, as dx * dx < (reach - dy) * (reach + dy). */
static ThudBool within(ThudU16 dx, ThudU16 dy, ThudU16 reach)
{
    if (dx >= reach || dy >= reach) return 0;
    if ((ThudU16)(dx + dy) < reach) return 1;
    return thud_ratio_less(dx, (ThudU16)(reach + dy), (ThudU16)(reach - dy), dx);
}

static ThudU16 distance_to_span(ThudS16 at, ThudS16 start, ThudU16 size)
{
    ThudU16 past = THUD_DIFFERENCE(at, start);

    if (at < start) return THUD_DIFFERENCE(start, at);
    if (past < size) return 0;
    return (ThudU16)(past - size);
}

void thud_circle_init(ThudCircle THUD_FAR *circle, ThudS16 x, ThudS16 y, ThudU8 radius)
{
    circle->x = x;
    circle->y = y;
    circle->radius = radius;
}

ThudBool thud_circle_overlap(const ThudCircle THUD_FAR *a, const ThudCircle THUD_FAR *b)
{
    return within(distance_to_span(a->x, b->x, 0), distance_to_span(a->y, b->y, 0),
                  (ThudU16)((ThudU16)a->radius + (ThudU16)b->radius));
}

ThudBool thud_circle_overlap_box(const ThudCircle THUD_FAR *circle, const ThudBox THUD_FAR *box)
{
    if (box->w == 0 || box->h == 0) return 0;
    return within(distance_to_span(circle->x, box->x, box->w),
                  distance_to_span(circle->y, box->y, box->h), circle->radius);
}
