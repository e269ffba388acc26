#include "thud_memory.h"
#include "thud_objects.h"

#if !THUD_KERNEL_OBJECTS_LOAD

void thud_objects_load(ThudObjects *objects, ThudSpawner THUD_FAR *spawner,
                       const ThudSpawn THUD_ROM *spawns, ThudU16 count, ThudU8 THUD_FAR *marks)
{
    thud_objects_clear(objects);
    if (count) thud_zero(marks, count);
    thud_spawns_begin(objects, spawner, spawns, count, marks);
}

void thud_spawns_begin(ThudObjects *objects, ThudSpawner THUD_FAR *spawner,
                       const ThudSpawn THUD_ROM *spawns, ThudU16 count, ThudU8 THUD_FAR *marks)
{
    ThudU8 THUD_FAR *mark;

    THUD_ASSERT_MAPPED(spawns, "a level's spawns");
    thud_zero(spawner, sizeof *spawner);
    spawner->cursor = spawner->first = spawns;
    spawner->count = count;
    spawner->cursor_mark = spawner->first_mark = marks;
    spawner->end_mark = count ? marks + count : marks;
    objects->spawner = spawner;
    if (!objects->spawn_near) objects->spawn_near = thud_spawn_near;
    for (mark = marks; count; count--) {
        THUD_ASSERT(mark == marks || spawns[-1].x <= spawns->x, "the spawns are not sorted by x");
        if (spawns->type >= objects->type_count) *mark = THUD_SPAWN_TAKEN;
        if (*mark != THUD_SPAWN_TAKEN) {
            if (spawns->w > spawner->widest) spawner->widest = spawns->w;
            if (objects->spawner && objects->types[spawns->type].away == THUD_AWAY_AWAKE)
                thud_spawn_place(objects, spawns, mark);
        }
        spawns++;
        mark++;
    }
    spawner->again = 1;
}

#endif
