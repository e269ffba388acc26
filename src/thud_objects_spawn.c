/* Spawning a level's objects as the view nears them. */
#include "thud_objects.h"

#define MOVED(now, then) ((ThudU16)((now) - (then)-1) > 2 * THUD_SPAWN_STRIDE - 2)

ThudBool thud_spawn_place(ThudObjects *objects, const ThudSpawn THUD_ROM *spawn,
                          ThudU8 THUD_FAR *mark)
{
    ThudObject THUD_FAR *object;

    object = thud_object_take(objects, spawn->type);
    *mark = (ThudU8)(object ? THUD_SPAWN_TAKEN : THUD_SPAWN_WAITING);
    if (!object) {
        objects->spawner->again = 1;
        return 0;
    }
    object->spawn = spawn;
    object->mark = mark;
    thud_object_start(objects, object, spawn->x, spawn->y);
    return objects->spawner != 0 && !objects->spawner->again;
}

/* Puts the cursor on the first spawn that could reach as far as x. */
static void seek(ThudSpawner THUD_FAR *spawner, ThudS16 x)
{
    const ThudSpawn THUD_ROM *spawn;
    ThudU16 before;

    x = (ThudS16)((ThudU16)((ThudU16)x ^ 0x8000U) < spawner->widest ? -32767 - 1
                                                                    : x - (ThudS16)spawner->widest);
    spawn = spawner->cursor;
    before = spawner->before;
    for (; before && spawn[-1].x >= x; before--) spawn--;
    for (; before != spawner->count && spawn->x < x; before++) spawn++;
    spawner->cursor = spawn;
    spawner->before = before;
}

void thud_spawn_near(ThudObjects *objects)
{
    ThudSpawner THUD_FAR *spawner;
    const ThudSpawn THUD_ROM *spawn;
    ThudWindow last;
    ThudU16 i;
    ThudS16 left;

    spawner = objects->spawner;
    if (!(spawner->again && objects->vacant) &&
        !MOVED(objects->window.last_x, spawner->window.last_x) &&
        !MOVED(objects->window.last_y, spawner->window.last_y))
        return;
    spawner->again = 0;
    last.last_x = spawner->window.last_x;
    last.last_y = spawner->window.last_y;
    spawner->window.last_x = (ThudU16)(objects->window.last_x - THUD_SPAWN_STRIDE);
    spawner->window.last_y = (ThudU16)(objects->window.last_y - THUD_SPAWN_STRIDE);
    spawner->window.span_x = last.span_x =
        (ThudU16)(objects->window.span_x - 2 * THUD_SPAWN_STRIDE);
    spawner->window.span_y = last.span_y =
        (ThudU16)(objects->window.span_y - 2 * THUD_SPAWN_STRIDE);

    left = (ThudS16)(spawner->window.last_x - last.span_x);
    seek(spawner, left);
    spawn = spawner->cursor;
    for (i = spawner->before; i != spawner->count; i++) {
        if (spawn->x > left && (ThudU16)((ThudU16)spawn->x - (ThudU16)left) > last.span_x) return;
        if (spawner->marks[i] != THUD_SPAWN_TAKEN && thud_spawn_inside(spawn, &spawner->window) &&
            (spawner->marks[i] == THUD_SPAWN_WAITING || !thud_spawn_inside(spawn, &last)) &&
            !thud_spawn_place(objects, spawn, &spawner->marks[i]))
            return;
        spawn++;
    }
}
