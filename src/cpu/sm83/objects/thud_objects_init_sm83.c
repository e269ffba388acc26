/* thud_objects.c in SM83 assembly, for its size. */
#include "thud_objects.h"

#if THUD_KERNEL_OBJECTS_INIT

#include "thud_objects_sm83.h"

static __at(sizeof(ThudObjects)) char POOL_BYTES;
static __at(sizeof(ThudObject)) char OBJECT_BYTES;
OFFSET(POOL_MAP, ThudObjects, map);
OFFSET(POOL_VIEW, ThudObjects, view);
OFFSET(OBJECT_SLOT, ThudObject, slot);
FOLLOWS(ThudObjects, types, size);
FOLLOWS(ThudObjects, type_count, types);

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_arguments.inc"
#include "thud_objects_init.inc"
    __endasm;
}
/* clang-format on */

#endif
