/* thud_drop() in SM83 assembly. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_COLUMN

_Static_assert(__builtin_offsetof(ThudBody, seen) == 0, "seen");

static ThudU8 ground;

/* clang-format off */
ThudBool thud_drop(ThudBody *body, const ThudMap *map) __naked
{
    (void)body;
    (void)map;
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_drop.inc"
    __endasm;
}
/* clang-format on */

#endif
