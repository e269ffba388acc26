#include "thud_memory.h"
#include "thud_objects.h"

void thud_objects_load(ThudObjects *objects, ThudSpawner THUD_FAR *spawner,
                       const ThudSpawn THUD_ROM *spawns, ThudU16 count, ThudU8 THUD_FAR *marks)
{
    ThudU16 i;

    thud_objects_clear(objects);
    thud_zero(spawner, sizeof *spawner);
    thud_zero(marks, count);
    spawner->cursor = spawns;
    spawner->marks = marks;
    spawner->count = count;
    objects->spawner = spawner;
    objects->spawn_near = thud_spawn_near;
    for (i = 0; i != count; i++) {
        THUD_ASSERT(!i || spawns[-1].x <= spawns->x, "the spawns are not sorted by x");
        if (spawns->type >= objects->type_count) {
            marks[i] = THUD_SPAWN_TAKEN;
        } else {
            if (spawns->w > spawner->widest) spawner->widest = spawns->w;
            if (objects->spawner && objects->types[spawns->type].away == THUD_AWAY_AWAKE)
                thud_spawn_place(objects, spawns, &marks[i]);
        }
        spawns++;
    }
    spawner->again = 1;
}
