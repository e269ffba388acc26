/* thud_topdown_walk.c in SM83 assembly. */
#include "thud_topdown.h"

#if THUD_CPU_SM83

#include "thud_fields_sm83.h"

OFFSET(WALKER_FACING, ThudTopdown, facing);
OFFSET(WALKER_HEADING, ThudTopdown, heading);
OFFSET(WALKER_BLOCKED, ThudTopdown, blocked);
OFFSET(WALKER_STUNNED, ThudTopdown, stunned);
OFFSET(WALKER_SPEED, ThudTopdown, speed);
OFFSET(WALKER_PUPPET, ThudTopdown, puppet);
OFFSET(PUPPET_CALLS, ThudPuppet, calls);
OFFSET(STRIDE_FRICTION, ThudTopdownSettings, friction);
OFFSET(STRIDE_NORMALISE, ThudTopdownSettings, normalise);
OFFSET(STRIDE_NUDGE, ThudTopdownSettings, nudge);
FIRST_FIELD(ThudTopdown, settings);
FOLLOWS(ThudTopdown, blocked, heading);
FOLLOWS(ThudTopdown, scaled_from, speed);
FOLLOWS(ThudTopdown, scaled, scaled_from);
FIRST_FIELD(ThudTopdownSettings, speed);
FOLLOWS(ThudTopdownSettings, accel, speed);
FIRST_FIELD(ThudPuppet, body);
FOLLOWS(ThudPuppet, map, body);
FOLLOWS(ThudPuppet, calls, actor);
FIRST_FIELD(ThudActorCalls, move);

/* clang-format off */
ThudSides thud_topdown_update(ThudTopdown *hero, ThudButtons buttons) __naked
{
    (void)hero;
    (void)buttons;
    __asm
#include "thud_fields.inc"
#include "thud_topdown_walk.inc"
    __endasm;
}
/* clang-format on */

#endif
