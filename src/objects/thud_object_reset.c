#include "thud_objects.h"

void thud_object_reset(ThudObjects *objects, ThudObject THUD_FAR *object)
{
    if ((object->flags & THUD_OBJECT_ALIVE) && object->mark) *object->mark = THUD_SPAWN_RESTING;
    thud_object_kill(objects, object);
}
