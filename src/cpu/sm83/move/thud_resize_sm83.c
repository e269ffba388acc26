/* thud_resize() in SM83 assembly. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_RESIZE

/* clang-format off */
ThudBool thud_resize(ThudBody *body, const ThudMap *map, ThudU8 w, ThudU8 h, ThudSides anchor) __naked
{
    (void)body;
    (void)map;
    (void)w;
    (void)h;
    (void)anchor;
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_resize.inc"
    __endasm;
}
/* clang-format on */

#endif
