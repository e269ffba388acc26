#include "thud/shapes.h"
#include "thud_span.h"

/* Is `high` less than `radius` beyond `low`? It is in the same pixel or a later one. */
static ThudBool rises_less(ThudU16 pixels, ThudU16 low, ThudU16 high, ThudU16 radius)
{
    if (pixels == 0) return (ThudBool)(THUD_DISTANCE(low, high) < radius);
    if (pixels > 256 || (pixels == 256 && high >= low)) return 0;
    return (ThudBool)((ThudU16)((ThudU16)(pixels << 8) + high - low) < radius);
}

static ThudBool near_on_axis(ThudS16 a, ThudU8 a_fraction, ThudS16 b, ThudU8 b_fraction,
                             ThudU16 radius)
{
    if (a < b) return rises_less(THUD_DIFFERENCE(b, a), a_fraction, b_fraction, radius);
    return rises_less(THUD_DIFFERENCE(a, b), b_fraction, a_fraction, radius);
}

void thud_point_init(ThudPoint THUD_FAR *point, ThudS16 x, ThudS16 y, ThudU8 fx, ThudU8 fy)
{
    point->x = x;
    point->y = y;
    point->fx = fx;
    point->fy = fy;
}

ThudBool thud_point_near(const ThudPoint THUD_FAR *a, const ThudPoint THUD_FAR *b, ThudU16 radius)
{
    return (ThudBool)(near_on_axis(a->x, a->fx, b->x, b->fx, radius) &&
                      near_on_axis(a->y, a->fy, b->y, b->fy, radius));
}
