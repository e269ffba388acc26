/* thud_actor_search.c in SM83 assembly. */
#include "thud_actor.h"

#if THUD_CPU_SM83

#include "thud_fields_sm83.h"

#if !THUD_CELL_W
OFFSET(MAP_SHIFT_X, ThudMap, shift_x);
FOLLOWS(ThudMap, shift_y, shift_x);
#endif

/* Scratch for one search, which is why an interrupt handler must not move an actor. */
static ThudActor *found, *left_out;
static ThudU8 skirt, gap_x, span_x, span_y, first_y;
static ThudSides stops, stopped_on;
static ThudRole own_role;

/* clang-format off */
ThudActor *thud_actor_next_touching(const ThudActor *actor, ThudSides side, const ThudActor *after) __naked
{
    (void)actor;
    (void)side;
    (void)after;
    __asm
#include "thud_fields.inc"
#include "thud_actor_search.inc"
    __endasm;
}
/* clang-format on */

#endif
