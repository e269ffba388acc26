/* thud_floor_ahead() and thud_fall() in SM83 assembly. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_FLOOR_AHEAD

static ThudU8 limit, start; /* as in a ThudFall */
#if THUD_SLOPES
static ThudU8 last;          /* likewise, but only of a cell below the first */
static ThudU8 state, width;  /* the body's */
static ThudU8 toe_x, edge_x; /* low bytes */
static ThudU8 thick, beside, below, columns, grounded, lifted; /* as in thud_floor_ahead.c */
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
#if THUD_SLOPES
#include "thud_toe_walk.inc"
#endif
#include "thud_toe_fall.inc"
    __endasm;
}
/* clang-format on */

#endif
