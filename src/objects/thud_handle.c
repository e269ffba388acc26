#include "thud_objects.h"

void thud_handle_set(ThudHandle THUD_FAR *handle, ThudObject THUD_FAR *object)
{
    handle->slot = 0;
    if (!object || (object->flags & THUD_OBJECT_ALIVE) == 0) return;
    handle->slot = object;
    handle->generation = object->generation;
}

ThudObject THUD_FAR *thud_handle_get(const ThudHandle THUD_FAR *handle)
{
    ThudObject THUD_FAR *object;

    object = handle->slot;
    if (!object || object->generation != handle->generation) return 0;
    return object->flags & THUD_OBJECT_ALIVE ? object : 0;
}
