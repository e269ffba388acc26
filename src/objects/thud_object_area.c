#include "thud_objects.h"

void thud_object_use_area(ThudObjects *objects, ThudObject THUD_FAR *object,
                          ThudRect THUD_FAR *area)
{
    const ThudSpawn THUD_ROM *spawn;
    ThudGroups group;

    spawn = object->spawn;
    group = object->rules->group;
    THUD_ASSERT(objects->pairs && group && spawn, "an area needs pairs, a group and a spawn");
    thud_rect_init(area, spawn->x, spawn->y, spawn->w, spawn->h);
    thud_pairs_add_area(objects->pairs, object->slot, area, group);
    THUD_SET_FLAGS(object, THUD_OBJECT_AREA);
    objects->find_areas = thud_pairs_find_areas;
}
