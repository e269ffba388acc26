#include "thud_objects.h"

#if !THUD_KERNEL_OBJECT_SLOT

ThudObject THUD_FAR *thud_object_in_slot(const ThudObjects *objects, ThudU8 slot)
{
    ThudObject THUD_FAR *object;
    unsigned int offset;

    if (slot >= objects->capacity) return 0;
    offset = (unsigned int)slot * objects->size;
    object = (ThudObject THUD_FAR *)(void THUD_FAR *)(objects->room + offset);
    return object->flags & THUD_OBJECT_ALIVE ? object : 0;
}

#endif
