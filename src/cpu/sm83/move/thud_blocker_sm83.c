/* thud_blocker() in SM83 assembly. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_COLUMN

static __at(__builtin_offsetof(ThudBody, memory.hit_row)) char BLOCKED_ROW;
_Static_assert(THUD_HIT_SLOPE == 1 << 6, "HIT_SLOPE_BIT");

/* clang-format off */
ThudKind thud_blocker(const ThudBody *body, const ThudMap *map, ThudSides side, ThudCell *cell) __naked
{
    (void)body;
    (void)map;
    (void)side;
    (void)cell;
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_blocker.inc"
    __endasm;
}
/* clang-format on */

#endif
