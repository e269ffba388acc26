/* thud_ground_kind() in SM83 assembly. */
#include "thud_ask_sm83.h"

#if THUD_KERNEL_GROUND_KIND

_Static_assert(__builtin_offsetof(ThudBody, seen) == 0 && __builtin_offsetof(ThudBody, state) == 2,
               "ThudBody");

/* The assembly walks through this in order. */
static struct {
    ThudU8 more_pixels; /* the box's width less 1 */
    ThudU8 left;        /* the left middle pixel, within its column */
} middle;

#if THUD_SLOPES
static ThudU8 left_middle; /* middle.left, before any step to the right middle pixel */
static ThudU8 first_col;   /* its low byte */
static ThudS16 found_col;
static ThudU8 away;  /* as in thud_ground_kind.c */
static ThudU8 inner; /* the shape below the next column inward, if that is the middle's */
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
#if THUD_SLOPES
#include "thud_ground_columns.inc"
#endif
    __endasm;
}
/* clang-format on */

#endif
