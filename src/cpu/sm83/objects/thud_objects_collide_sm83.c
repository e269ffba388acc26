/* thud_objects_collide.c in SM83 assembly. */
#include "thud_objects.h"

#if THUD_SM83_UNCHECKED

#include "thud_objects_sm83.h"
#include "thud_pairs_sm83.h"

OFFSET(OBJECT_SLOT, ThudObject, slot);
OFFSET(TYPE_GROUP, ThudType, group);
OFFSET(TYPE_ENTER, ThudType, enter);
OFFSET(TYPE_TOUCH, ThudType, touch);
OFFSET(TYPE_LEAVE, ThudType, leave);
OFFSET(POOL_CONTACTS, ThudObjects, contacts);
OFFSET(POOL_FIND_AREAS, ThudObjects, find_areas);
FOLLOWS(ThudObjects, contacts, pairs);
FOLLOWS(ThudObjects, fit_pairs, contacts);
FOLLOWS(ThudObjects, find_swept, find_areas);
_Static_assert(THUD_CONTACT_BEGAN == 1, "phases");

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_objects_collide.inc"
    __endasm;
}
/* clang-format on */

#endif
