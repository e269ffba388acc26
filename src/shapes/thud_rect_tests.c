#include "thud/shapes.h"
#include "thud_span.h"

ThudBool thud_rect_overlap(const ThudRect THUD_FAR *a, const ThudRect THUD_FAR *b)
{
    return (ThudBool)THUD_SHAPES_MEET(a, b);
}

ThudBool thud_rect_contains(const ThudRect THUD_FAR *rect, ThudS16 x, ThudS16 y)
{
    return (ThudBool)THUD_SHAPE_HOLDS(rect, x, y);
}
