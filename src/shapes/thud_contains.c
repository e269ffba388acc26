#include "thud/shapes.h"
#include "thud_span.h"

ThudBool thud_box_contains(const ThudBox THUD_FAR *box, ThudS16 x, ThudS16 y)
{
    return (ThudBool)THUD_SHAPE_HOLDS(box, x, y);
}
