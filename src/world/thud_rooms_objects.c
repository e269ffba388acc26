/* A pool whose objects come and go with the rooms. */
#include "thud_objects.h"
#include "thud_rooms.h"

void thud_rooms_use_objects(ThudRooms *rooms, ThudObjects *objects, ThudSpawner THUD_FAR *spawner)
{
    rooms->objects = objects;
    rooms->spawner = spawner;
    rooms->vacate = thud_rooms_vacate;
    rooms->populate = thud_rooms_populate;
}

/* A `gone` callback may create or kill any object, so each death starts the search again. */
void thud_rooms_vacate(ThudRooms *rooms, const ThudBody THUD_FAR *hero)
{
    ThudObjects *objects;
    ThudObject THUD_FAR *object;

    objects = rooms->objects;
    objects->spawner = 0;
    for (object = objects->first; object;) {
        if (&object->body == hero) {
            rooms->hero_type = object->type;
            object->spawn = 0;
            object->mark = 0;
            object = object->next;
        } else {
            thud_object_kill(objects, object);
            object = objects->first;
        }
    }
}

void thud_rooms_populate(ThudRooms *rooms)
{
    const ThudSpawn THUD_ROM *spawn;
    ThudU16 index;

    spawn = rooms->spawns;
    for (index = 0; index != rooms->spawn_count; index++) {
        if (spawn->type == rooms->hero_type) rooms->marks[index] = THUD_SPAWN_TAKEN;
        spawn++;
    }
    thud_spawns_begin(rooms->objects, rooms->spawner, rooms->spawns, rooms->spawn_count,
                      rooms->marks);
}
