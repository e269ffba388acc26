/* Spawning a level's objects as the view nears them. */
#include "thud_objects.h"
#include "thud_span.h"

#if !THUD_KERNEL_SPAWN_CREATE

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

#if !THUD_KERNEL_OBJECTS_SPAWN
/* Puts the cursor on the first spawn that could reach the window, and notes where that ends. */
static void seek(ThudSpawner THUD_FAR *spawner)
{
    const ThudSpawn THUD_ROM *spawn;
    ThudU8 THUD_FAR *mark;
    ThudU16 left;

    left = THUD_UNSIGNED(spawner->window.last_x - spawner->window.span_x);
    spawner->right = (ThudU16)(left + spawner->window.span_x);
    if (spawner->right < left) spawner->right = 0xFFFFU;
    left = (ThudU16)(left < spawner->widest ? 0 : left - spawner->widest);
    spawn = spawner->cursor;
    mark = spawner->cursor_mark;
    for (; mark != spawner->first_mark && THUD_UNSIGNED(spawn[-1].x) >= left; mark--) spawn--;
    for (; mark != spawner->end_mark && THUD_UNSIGNED(spawn->x) < left; mark++) spawn++;
    spawner->cursor = spawn;
    spawner->cursor_mark = mark;
}

void thud_spawn_near(ThudObjects *objects)
{
    ThudSpawner THUD_FAR *spawner;
    ThudWindow THUD_FAR *window;
    const ThudSpawn THUD_ROM *spawn;
    ThudU8 THUD_FAR *mark;

    spawner = objects->spawner;
    window = &spawner->window;
    if (!THUD_SPAWNER_DUE(objects, spawner, &objects->window)) return;
    spawner->again = 0;
    spawner->before.last_x = window->last_x;
    spawner->before.span_x = window->span_x;
    spawner->before.last_y = window->last_y;
    spawner->before.span_y = window->span_y;
    window->last_x = (ThudU16)(objects->window.last_x - THUD_SPAWN_STRIDE);
    window->span_x = (ThudU16)(objects->window.span_x - 2 * THUD_SPAWN_STRIDE);
    window->last_y = (ThudU16)(objects->window.last_y - THUD_SPAWN_STRIDE);
    window->span_y = (ThudU16)(objects->window.span_y - 2 * THUD_SPAWN_STRIDE);

    seek(spawner);
    spawn = spawner->cursor;
    for (mark = spawner->cursor_mark; mark != spawner->end_mark; mark++) {
        if (THUD_UNSIGNED(spawn->x) > spawner->right) return;
        if (*mark != THUD_SPAWN_TAKEN && thud_spawn_inside(spawn, window) &&
            (*mark == THUD_SPAWN_WAITING || thud_spawn_inside(spawn, &spawner->before) == 0) &&
            !thud_spawn_place(objects, spawn, mark))
            return;
        spawn++;
    }
}
#endif

#endif
