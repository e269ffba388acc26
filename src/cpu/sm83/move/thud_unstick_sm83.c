/* thud_unstick() in SM83 assembly, which is a fifth of the size of the C. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_UNSTICK

static ThudBox trial;
static const ThudBox *stuck;
static ThudU8 most;

/* clang-format off */
ThudBool thud_unstick(ThudBody *body, const ThudMap *map, ThudU8 reach) __naked
{
    (void)body;
    (void)map;
    (void)reach;
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_unstick.inc"
    __endasm;
}
/* clang-format on */

#endif
