#include "thud/shapes.h"
#include "thud_span.h"

#if !THUD_KERNEL_OVERLAP_RECT
THUD_IWRAM(PAIRS, thud_box_overlap_rect)
ThudBool thud_box_overlap_rect(const ThudBox THUD_FAR *box, const ThudRect THUD_FAR *rect)
{
    return (ThudBool)THUD_SHAPES_MEET(rect, box);
}
#endif
