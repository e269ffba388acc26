/* Objects that leave the window round the view, and come back. */
#include "thud_objects.h"

ThudBool thud_spawn_near(const ThudSpawn THUD_ROM *spawn, const ThudRect *view, ThudU8 margin)
{
    ThudU16 size;

    size = (ThudU16)(spawn->h ? spawn->h : 1);
    if (!THUD_WITHIN(view->y, view->h, spawn->y, size, margin)) return 0;
    size = (ThudU16)(spawn->w ? spawn->w : 1);
    return THUD_WITHIN(view->x, view->w, spawn->x, size, margin);
}

/* One that would only be spawned again at once, perhaps in full view, is frozen for now. */
void thud_object_away(ThudObjects *objects, ThudObject THUD_FAR *object)
{
    ThudBool spawn_near;
    ThudBool gone;

    if (object->away != THUD_AWAY_FREEZE) {
        spawn_near =
            object->spawn && thud_spawn_near(object->spawn, objects->view, objects->margin);
        if (spawn_near && (object->flags & THUD_OBJECT_AREA)) return;
        gone = object->away == THUD_AWAY_GONE && (object->flags & THUD_OBJECT_AWAKE);
        if (gone || !spawn_near) {
            if (!gone && object->mark) *object->mark = THUD_SPAWN_WAITING;
            thud_object_kill(objects, object);
            return;
        }
    }
    if (objects->pairs && !(object->flags & (THUD_OBJECT_FROZEN | THUD_OBJECT_OWN_SHAPE)))
        objects->set_paired(objects, object, 0);
    object->flags = (ThudU8)((object->flags & ~THUD_OBJECT_AWAKE) | THUD_OBJECT_FROZEN);
}

void thud_object_wake(ThudObjects *objects, ThudObject THUD_FAR *object)
{
    if (objects->pairs &&
        (object->flags & (THUD_OBJECT_FROZEN | THUD_OBJECT_OWN_SHAPE)) == THUD_OBJECT_FROZEN)
        objects->set_paired(objects, object, 1);
    object->flags = (ThudU8)((object->flags & ~THUD_OBJECT_FROZEN) | THUD_OBJECT_AWAKE);
}
