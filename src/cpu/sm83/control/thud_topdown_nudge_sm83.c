/* thud_topdown_nudge.c in SM83 assembly. */
#include "thud_topdown.h"

#if THUD_KERNEL_TOPDOWN_NUDGE

#include "thud_fields_sm83.h"

OFFSET(MAP_COLS, ThudMap, cols);
OFFSET(PUPPET_ACTOR, ThudPuppet, actor);
OFFSET(CALLS_OVERLAP, ThudTopdownCalls, overlap);
OFFSET(CALLS_SHOVE, ThudActorCalls, shove);
FIRST_FIELD(ThudPuppet, body);
FOLLOWS(ThudPuppet, map, body);
FOLLOWS(ThudPuppet, actor, map);
FOLLOWS(ThudPuppet, calls, actor);
FIRST_FIELD(ThudEdge, start);
FOLLOWS(ThudEdge, line, start);
FOLLOWS(ThudEdge, length, line);
FOLLOWS(ThudEdge, side, length);

/* Scratch for one search. */
static ThudEdge edge;
static const ThudPuppet *nudged;
static const ThudU16 *map_cols;
static ThudZones passes;
static ThudU8 is_actor;
static ThudS16 origin;
static ThudU8 shifts[2]; /* back and forward */

/* clang-format off */
ThudBool thud_topdown_nudge(const ThudPuppet *puppet, ThudSides side, ThudU8 allowance) __naked
{
    (void)puppet;
    (void)side;
    (void)allowance;
    __asm
#include "thud_fields.inc"
#include "thud_topdown_nudge.inc"
    __endasm;
}
/* clang-format on */

#endif
