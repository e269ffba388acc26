/* thud_objects_update.c, _draw.c, _window.c and thud_object_away.c in SM83 assembly. */
#include "thud_objects.h"

#if THUD_CPU_SM83

#include "thud_objects_sm83.h"

_Static_assert(THUD_MOTION_NONE == 0 && THUD_MOTION_STOP == 1 && THUD_AWAY_FREEZE == 0, "modes");

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_objects_pass.inc"
#include "thud_objects_draw.inc"
#include "thud_object_rules.inc"
#include "thud_objects_motion.inc"
#include "thud_objects_update.inc"
#include "thud_object_away.inc"
#include "thud_spawn_inside.inc"
    __endasm;
}
/* clang-format on */

#endif
