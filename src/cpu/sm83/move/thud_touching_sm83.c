/* thud_touching() in SM83 assembly: what the body remembers, and the ground. The C tries the other
 * sides. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_TOUCHING

/* clang-format off */
ThudSides thud_touching(const ThudBody *body, const ThudMap *map, ThudSides sides) __naked
{
    (void)body;
    (void)map;
    (void)sides;
    __asm
#include "thud_map_macros.inc"
#include "thud_touching.inc"
    __endasm;
}
/* clang-format on */

#endif
