#include "thud_objects.h"

#if !THUD_KERNEL_OBJECTS_DRAW

THUD_IWRAM(OBJECTS, thud_objects_draw) void thud_objects_draw(ThudObjects *objects)
{
    ThudObject THUD_FAR *object;

    if (!objects->first) return;
    thud_objects_frame(objects, objects->draw_margin);
    objects->newborn = 0;
    for (object = objects->first; object != objects->newborn; object = object->next) {
        objects->current = object;
        if (object->rules->draw && THUD_IS_NEAR(objects, object)) object->rules->draw(object);
    }
    objects->current = 0;
}

#endif
