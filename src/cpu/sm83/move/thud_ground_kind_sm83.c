/* thud_ground_kind() in SM83 assembly. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_GROUND_KIND

/* The next column on each side, and how many pixels it is from the middle. */
static struct {
    ThudU8 distance;
    ThudS16 col;
    ThudU8 inner; /* the slope below the middle if the column is next to that, or else 0 */
} left, right;

static ThudU8 reach; /* the distance of the last pixel that can be held up */
#if THUD_SLOPES
static ThudU8 near_slope;  /* 0 if the body knows that there is none */
static ThudU8 inner, away; /* as in thud_ground_kind.c */
static ThudBool measured;
#endif

/* clang-format off */
ThudKind thud_ground_kind(const ThudBody *body, const ThudMap *map, ThudCell *cell) __naked
{
    (void)body;
    (void)map;
    (void)cell;
    __asm
#include "thud_map_macros.inc"
#include "thud_ask_macros.inc"
#include "thud_ground_kind.inc"
    __endasm;
}
/* clang-format on */

#endif
