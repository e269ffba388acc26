#include "thud/shapes.h"

#if THUD_CPU_SM83

_Static_assert(sizeof(ThudBox) == 6 && __builtin_offsetof(ThudBox, w) == 4, "x, y, w, h");

/* clang-format off */
ThudBool thud_box_overlap(const ThudBox *a, const ThudBox *b) THUD_HOT __naked
{
    (void)a;
    (void)b;
    __asm
#include "thud_overlap.inc"
    __endasm;
}
/* clang-format on */

#endif
