/* thud_move_by() in SM83 assembly, which is a third of the size of the C. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_MOVE_BY

#define BODY_AT(field) __builtin_offsetof(ThudBody, field)
static __at(BODY_AT(vx)) char MOVED_VX;
static __at(BODY_AT(vy)) char MOVED_VY;
_Static_assert(BODY_AT(fx) == BODY_AT(state) + 1 && BODY_AT(vx) == BODY_AT(fx) + 1 &&
                   BODY_AT(fy) == BODY_AT(vy) + 2,
               "ThudBody");

static ThudSides blocked;

/* clang-format off */
ThudSides thud_move_by(ThudBody *body, const ThudMap *map, ThudS16 dx, ThudS16 dy) __naked
{
    (void)body;
    (void)map;
    (void)dx;
    (void)dy;
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_move_by.inc"
    __endasm;
}
/* clang-format on */

#endif
