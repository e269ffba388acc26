#include "thud/shapes.h"

#if THUD_CPU_SM83

_Static_assert(sizeof(ThudBox) == 6 && __builtin_offsetof(ThudBox, w) == 4, "x, y, w, h");
_Static_assert(sizeof(ThudRect) == 8 && __builtin_offsetof(ThudRect, w) == 4, "x, y, w, h");

/* clang-format off */
ThudBool thud_box_overlap_rect(const ThudBox *box, const ThudRect *rect) THUD_HOT __naked
{
    (void)box;
    (void)rect;
    __asm
#include "thud_overlap_rect.inc"
    __endasm;
}
/* clang-format on */

#endif
