/* thud_object_life.c in SM83 assembly. */
#include "thud_objects.h"

#if THUD_CPU_SM83

#include "thud_objects_sm83.h"

static __at(sizeof(ThudType)) char TYPE_SIZE;
FOLLOWS(ThudBody, state, seen);
FOLLOWS(ThudBody, fx, state);
FOLLOWS(ThudBody, vx, fx);
FOLLOWS(ThudBody, box, vx);
FOLLOWS(ThudBody, vy, box);
_Static_assert(OFFSET_OF(ThudBody, slopes) == OFFSET_OF(ThudBody, vy) + 5, "slopes");

/* clang-format off */
ThudObject *thud_object_create(ThudObjects *objects, ThudU8 type, ThudS16 x, ThudS16 y) __naked
{
    (void)objects;
    (void)type;
    (void)x;
    (void)y;
    __asm
#include "thud_fields.inc"
#include "thud_object_life.inc"
#include "thud_object_kill.inc"
    __endasm;
}
/* clang-format on */

#endif
