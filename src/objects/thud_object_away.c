/* Objects that leave the window round the view, and come back. */
#include "thud_objects.h"

#if !THUD_KERNEL_OBJECT_AWAY

/* One that would only be spawned again at once, perhaps in full view, is frozen for now. */
void thud_object_away(ThudObjects *objects, register ThudObject THUD_FAR *object)
{
    ThudBool spawn_near;
    ThudBool gone;
    ThudU8 flags;

    if (object->away != THUD_AWAY_FREEZE) {
        spawn_near = object->spawn != 0 && thud_spawn_inside(object->spawn, &objects->window);
        if (spawn_near && (object->flags & THUD_OBJECT_AREA)) return;
        gone = object->away == THUD_AWAY_GONE && (object->flags & THUD_OBJECT_AWAKE);
        if (gone || spawn_near == 0) {
            if (!gone && object->mark) *object->mark = THUD_SPAWN_WAITING;
            thud_object_kill(objects, object);
            return;
        }
    }
    flags = object->flags;
    object->flags = (ThudU8)((flags & ~THUD_OBJECT_AWAKE) | THUD_OBJECT_FROZEN);
    if (objects->pairs && !(flags & (THUD_OBJECT_FROZEN | THUD_OBJECT_OWN_SHAPE)))
        objects->fit_pairs(object, objects);
}

void thud_object_wake(ThudObjects *objects, ThudObject THUD_FAR *object)
{
    ThudU8 flags;

    flags = object->flags;
    object->flags = (ThudU8)((flags & ~THUD_OBJECT_FROZEN) | THUD_OBJECT_AWAKE);
    if (objects->pairs &&
        (flags & (THUD_OBJECT_FROZEN | THUD_OBJECT_OWN_SHAPE)) == THUD_OBJECT_FROZEN)
        objects->fit_pairs(object, objects);
}

#endif
