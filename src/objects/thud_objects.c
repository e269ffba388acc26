#include "thud_objects.h"
#include "thud_memory.h"

#if !THUD_KERNEL_OBJECTS_INIT
void thud_objects_init(register ThudObjects *objects, void THUD_FAR *room, ThudU8 capacity,
                       ThudU16 size, const ThudType THUD_ROM *types, ThudU8 type_count,
                       const ThudMap *map)
{
    ThudObject THUD_FAR *THUD_FAR *link;
    ThudObject THUD_FAR *object;
    ThudU8 slot;

    THUD_ASSERT(capacity && size >= sizeof(ThudObject), "a pool needs room for a ThudObject");
    THUD_ASSERT_MAPPED(types, "thud_objects_init: the types");
    thud_zero(objects, sizeof *objects);
    objects->margin = THUD_FIRST_MARGIN;
    objects->draw_margin = THUD_FIRST_DRAW_MARGIN;
    objects->capacity = capacity;
    objects->map = map;
    objects->room = (ThudU8 THUD_FAR *)room;
    objects->size = size;
    objects->types = types;
    objects->type_count = type_count;

    link = &objects->vacant;
    for (slot = 0; slot != capacity; slot++) {
        object = (ThudObject THUD_FAR *)room;
        thud_zero(object, sizeof *object);
        object->slot = slot;
        *link = object;
        link = &object->next_vacant;
        room = (ThudU8 THUD_FAR *)room + size;
    }
}

void thud_objects_use_view(ThudObjects *objects, const ThudRect *view)
{
    objects->view = view;
}

void thud_objects_clear(ThudObjects *objects)
{
    objects->spawner = 0;
    while (objects->first) thud_object_kill(objects, objects->first);
}
#endif
