#include "thud/shapes.h"
#include "thud_span.h"

#if !THUD_KERNEL_OVERLAP
THUD_IWRAM(PAIRS, thud_box_overlap)
ThudBool thud_box_overlap(const ThudBox THUD_FAR *a, const ThudBox THUD_FAR *b)
{
    return (ThudBool)THUD_SHAPES_MEET(a, b);
}
#endif
