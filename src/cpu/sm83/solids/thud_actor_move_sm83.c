/* thud_actor_move.c and thud_actor_shove.c in SM83 assembly, routine for routine. */
#include "thud_actor.h"

#if THUD_CPU_SM83

#include "thud_fields_sm83.h"

_Static_assert(THUD_STUCK == 1 << 1 && THUD_RIDING == 1 << 2 && THUD_WARY == 1 << 4, "marks");
_Static_assert(THUD_NO_SLOPE == 0 && THUD_STEPPED == 1, "steps");
_Static_assert(THUD_DRIVEN == 1 << 4 && THUD_CARRIES == 1 << 5 && THUD_PUSHES == 1 << 6 &&
                   THUD_PUSHABLE == 1 << 7,
               "roles");

FIRST_FIELD(ThudBody, seen);
_Static_assert(THUD_NEAR_SLOPE == 1 << 7, "state");
OFFSET(MAP_WRAPPING_EDGES, ThudMap, level.wrapping_edges);
#if !THUD_SM83_MOVER
OFFSET(MAP_CONSTANT, ThudMap, level.constant);
#if THUD_EDITS
OFFSET(MAP_REVISION, ThudMap, revision);
OFFSET(BODY_REVISION, ThudBody, memory.revision);
FOLLOWS(ThudMap, era, revision);
FOLLOWS(ThudBody, memory.era, memory.revision);
_Static_assert(sizeof(ThudEra) == 2, "an era");
#endif
#endif

/* Scratch for one move. */
static ThudU8 pair[10];
static ThudActor *moving;
static ThudBool forced;
static ThudU8 start;

/* clang-format off */
ThudSides thud_actor_move(ThudActor *actor) __naked
{
    (void)actor;
    __asm
#include "thud_fields.inc"
#include "thud_actor_move.inc"
#include "thud_actor_shove.inc"
#include "thud_actor_slide.inc"
    __endasm;
}
/* clang-format on */

#endif
