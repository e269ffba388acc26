#include "thud_objects.h"

void thud_objects_draw(ThudObjects *objects)
{
    ThudObject THUD_FAR *object;

    objects->newborn = 0;
    for (object = objects->first; object != objects->newborn; object = objects->upcoming) {
        objects->current = object;
        objects->upcoming = object->next;
        if (object->rules->draw &&
            (!objects->view ||
             THUD_NEAR_VIEW(&object->body.box, objects->view, objects->draw_margin)))
            object->rules->draw(object);
    }
    objects->current = 0;
}
