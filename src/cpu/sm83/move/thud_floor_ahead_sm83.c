/* thud_floor_ahead() and thud_fall() in SM83 assembly. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_FLOOR_AHEAD

static ThudU8 limit, start; /* as in a ThudFall */
#if THUD_SLOPES
static ThudS16 toe_x;
static ThudU8 last, to_go, grounded;
static ThudU8 thick; /* the THUD_SLOPE_LEFT flag of a slope that the toe would climb */
#endif

/* clang-format off */
ThudBool thud_floor_ahead(const ThudBody *body, const ThudMap *map, ThudSides side, ThudU8 drop) __naked
{
    (void)body;
    (void)map;
    (void)side;
    (void)drop;
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_floor_ahead.inc"
    __endasm;
}
/* clang-format on */

#endif
