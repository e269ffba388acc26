/* A pool on a map that wraps. The passes and the spawner know one plain window, so this moves that
 * window by whole laps to wherever it is needed next. */
#include "thud_laps.h"
#include "thud_objects.h"

#define MIDDLE_X(window) ((ThudU16)((window)->last_x - ((window)->span_x >> 1)))
#define MIDDLE_Y(window) ((ThudU16)((window)->last_y - ((window)->span_y >> 1)))

/* Moves a window to the lap that is nearest to a point. Returns whether it moved. */
static ThudBool turn(ThudWindow THUD_FAR *window, const ThudMap *map, ThudU16 x, ThudU16 y)
{
    x = thud_laps_toward(MIDDLE_X(window), x, THUD_PERIOD_X(map));
    y = thud_laps_toward(MIDDLE_Y(window), y, THUD_PERIOD_Y(map));
    window->last_x = (ThudU16)(window->last_x + x);
    window->last_y = (ThudU16)(window->last_y + y);
    return (ThudBool)((x | y) != 0);
}

/* If the object is not near, the window is left by its spawn, for thud_object_away(). */
static ThudBool over_seam(ThudObjects *objects)
{
    ThudWindow *window = &THUD_PASS(objects)->window;
    const ThudObject THUD_FAR *object = THUD_PASS(objects)->current;
    const ThudBox THUD_FAR *box = &object->body.box;

    if (turn(window, objects->map, (ThudU16)(box->x + (box->w >> 1)),
             (ThudU16)(box->y + (box->h >> 1))) &&
        THUD_IN_WINDOW(window, box) != 0)
        return 1;
    if (object->spawn && object->away != THUD_AWAY_FREEZE)
        turn(window, objects->map, (ThudU16)((ThudU16)object->spawn->x + (object->spawn->w >> 1)),
             (ThudU16)((ThudU16)object->spawn->y + (object->spawn->h >> 1)));
    return 0;
}

/* Looks for spawns in the image of the window that is dx, dy away. `last` is where the spawner
 * looked before. Returns zero if it must stop for this frame. */
static ThudBool look(ThudObjects *objects, const ThudWindow *last, ThudU16 dx, ThudU16 dy)
{
    ThudSpawner THUD_FAR *spawner = objects->spawner;
    ThudWindow *window = &THUD_PASS(objects)->window;

    spawner->window.last_x = (ThudU16)(last->last_x + dx);
    spawner->window.last_y = (ThudU16)(last->last_y + dy);
    spawner->window.span_x = last->span_x;
    spawner->window.span_y = last->span_y;
    window->last_x = (ThudU16)(window->last_x + dx);
    window->last_y = (ThudU16)(window->last_y + dy);
    if (THUD_SPAWNER_DUE(objects, spawner, window)) thud_spawn_near(objects);
    window->last_x = (ThudU16)(window->last_x - dx);
    window->last_y = (ThudU16)(window->last_y - dy);
    return (ThudBool)(objects->spawner == spawner && !spawner->again);
}

/* The lap, in pixels, toward the far edge of the map if the window hangs over the near one. */
static ThudU16 overhang(ThudU16 last, ThudU16 span, ThudU16 period)
{
    if ((ThudS16)(last - span) < 0) return period;
    return (ThudU16)(last >= period ? 0U - period : 0);
}

static void spawn_round(ThudObjects *objects)
{
    ThudSpawner THUD_FAR *spawner = objects->spawner;
    const ThudWindow *window = &THUD_PASS(objects)->window;
    const ThudMap *map = objects->map;
    const ThudSpawn THUD_ROM *cursor = spawner->cursor;
    ThudU8 THUD_FAR *mark = spawner->cursor_mark;
    ThudWindow last;
    ThudU16 dx, dy;
    ThudBool again = spawner->again;

    turn(&spawner->window, map, MIDDLE_X(window), MIDDLE_Y(window));
    if (!THUD_SPAWNER_DUE(objects, spawner, window)) return;
    last.last_x = spawner->window.last_x;
    last.last_y = spawner->window.last_y;
    last.span_x = spawner->window.span_x;
    last.span_y = spawner->window.span_y;
    dx = overhang(window->last_x, window->span_x, THUD_PERIOD_X(map));
    dy = overhang(window->last_y, window->span_y, THUD_PERIOD_Y(map));
    if (dx) {
        /* The table is sorted by x, so that image is at one end of it. */
        spawner->cursor = spawner->first;
        spawner->cursor_mark = spawner->first_mark;
        if (!(dx & 0x8000U) && spawner->count) {
            spawner->cursor += spawner->count;
            spawner->cursor_mark = spawner->end_mark;
        }
        if (!look(objects, &last, dx, 0)) return;
        spawner->again = again;
        if (dy && !look(objects, &last, dx, dy)) return;
        spawner->again = again;
        spawner->cursor = cursor;
        spawner->cursor_mark = mark;
    }
    if (dy && !look(objects, &last, 0, dy)) return;
    spawner->again = again;
    look(objects, &last, 0, 0);
}

void thud_objects_use_wrapping(ThudObjects *objects)
{
    THUD_ASSERT(objects->map && objects->view, "thud_objects_use_wrapping needs a map and a view");
    objects->over_seam = over_seam;
    objects->spawn_near = spawn_round;
}
