/* thud_actor_search.c in SM83 assembly. */
#include "thud_actor.h"

#if THUD_CPU_SM83

#include "thud_fields_sm83.h"

#if THUD_CELL_W
static __at(THUD_STEEPNESS(0)) char STEEPNESS;
static __at(THUD_CELL_H / 2) char HALF_CELL;
#else
static __at(128 / 2) char HALF_CELL;
OFFSET(MAP_SHIFT_X, ThudMap, shift_x);
FOLLOWS(ThudMap, shift_y, shift_x);
#endif

/* Scratch for one search, which is why an interrupt handler must not move an actor. */
static ThudU16 window[4]; /* as a ThudWindow */
static ThudActor *nearest;
static ThudRole own_role, wanted_roles;
static ThudU8 reach[2], sides_stopped;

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
