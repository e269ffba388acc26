/* thud_embedded() in SM83 assembly. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_EMBEDDED

/* clang-format off */
ThudBool thud_embedded(const ThudBody *body, const ThudMap *map) __naked
{
    (void)body;
    (void)map;
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_embedded.inc"
    __endasm;
}
/* clang-format on */

#endif
