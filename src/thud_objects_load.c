/* Spawning a level's objects as the view nears them. */
#include "thud_memory.h"
#include "thud_objects.h"

/* It looks again when the view has moved this far, and spawns this far inside the window. So what
 * it spawns is awake, and a view that shakes by less does not send it away. */
#define STRIDE 8

#define MOVED(now, then)                                                                           \
    ((ThudU16)((ThudU16)(now) - (ThudU16)(then) + (STRIDE - 1)) > 2 * STRIDE - 2)

/* Returns zero if there is no room, or an init has started another level. */
static ThudBool place(ThudObjects *objects, const ThudSpawn THUD_ROM *spawn, ThudU8 THUD_FAR *mark)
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
    return objects->spawner && !objects->spawner->again;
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

static void look(ThudObjects *objects)
{
    ThudSpawner THUD_FAR *spawner;
    const ThudSpawn THUD_ROM *spawn;
    const ThudRect *view;
    ThudU8 THUD_FAR *mark;
    ThudU8 THUD_FAR *end;
    ThudRect last_view;
    ThudU16 right; /* plus 32,768 */
    ThudU8 margin;

    spawner = objects->spawner;
    view = objects->view;
    spawner->again = 0;
    margin = (ThudU8)(objects->margin - STRIDE);
    right = 0xFFFFU;
    if (view) {
        last_view.x = spawner->x;
        last_view.y = spawner->y;
        last_view.w = view->w;
        last_view.h = view->h;
        spawner->x = view->x;
        spawner->y = view->y;
        if (view->x < 32767 - 255 - (ThudS16)view->w)
            right = (ThudU16)((ThudU16)(view->x + view->w + margin) ^ 0x8000U);
    }
    seek(spawner, (ThudS16)(view ? view->x - margin : -32767));
    spawn = spawner->cursor;
    end = spawner->marks + spawner->count;
    for (mark = spawner->marks + spawner->before; mark != end; mark++) {
        if ((ThudU16)((ThudU16)spawn->x ^ 0x8000U) > right) return;
        if (*mark != THUD_SPAWN_TAKEN && (!view || thud_spawn_near(spawn, view, margin)) &&
            (*mark == THUD_SPAWN_WAITING ||
             (view && !thud_spawn_near(spawn, &last_view, margin))) &&
            !place(objects, spawn, mark))
            return;
        spawn++;
    }
}

static void spawn_near(ThudObjects *objects)
{
    const ThudSpawner THUD_FAR *spawner;
    const ThudRect *view;

    spawner = objects->spawner;
    view = objects->view;
    if ((spawner->again && objects->vacant) ||
        (view && (MOVED(view->x, spawner->x) || MOVED(view->y, spawner->y))))
        look(objects);
}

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
    objects->spawn_near = spawn_near;
    for (i = 0; i != count; i++) {
        THUD_ASSERT(!i || spawns[-1].x <= spawns->x, "the spawns are not sorted by x");
        if (spawns->type >= objects->type_count) {
            marks[i] = THUD_SPAWN_TAKEN;
        } else {
            if (spawns->w > spawner->widest) spawner->widest = spawns->w;
            if (objects->spawner && objects->types[spawns->type].away == THUD_AWAY_AWAKE)
                place(objects, spawns, &marks[i]);
        }
        spawns++;
    }
    spawner->again = 1;
}
