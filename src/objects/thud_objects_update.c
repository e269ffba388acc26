/* The pool's frame: who is awake, their motion and their callbacks. */
#include "thud_objects.h"

#if !THUD_KERNEL_OBJECTS_UPDATE

static ThudFix slow(ThudFix velocity, ThudFix friction)
{
    if (velocity > friction) return (ThudFix)(velocity - friction);
    return (ThudFix)(velocity < -friction ? velocity + friction : 0);
}

THUD_IN_ROM static void apply_friction(ThudBody THUD_FAR *body, const ThudType THUD_ROM *rules)
{
    body->vx = slow(body->vx, rules->friction);
    if (!rules->gravity) body->vy = slow(body->vy, rules->friction);
}

static void move(const ThudObjects *objects, ThudObject THUD_FAR *object)
{
    const ThudType THUD_ROM *rules;
    ThudBody THUD_FAR *body;
    ThudFix cap;
    ThudSides blocked;

    rules = object->rules;
    body = &object->body;
    if (rules->gravity) {
        cap = (ThudFix)(rules->max_fall ? rules->max_fall : THUD_FASTEST_FALL);
        body->vy = (ThudFix)(body->vy < cap - rules->gravity ? body->vy + rules->gravity : cap);
    }
    if (rules->friction) apply_friction(body, rules);

    blocked = 0;
    if (object->motion == THUD_MOTION_FLY && !(rules->role & THUD_DRIVEN))
        thud_body_fly(body);
    else if (rules->role)
        blocked = objects->solid_calls->move(&object->actor);
    else
        blocked = thud_move(body, objects->map);
    object->blocked = blocked;
    if (object->motion != THUD_MOTION_STOP) return;
    if (blocked & THUD_X_SIDES) body->vx = 0;
    if (blocked & THUD_Y_SIDES) body->vy = 0;
}

THUD_IWRAM(OBJECTS, thud_objects_update) void thud_objects_update(ThudObjects *objects)
{
    ThudObject THUD_FAR *object;

    if ((objects->first == 0) & (objects->spawner == 0)) return; /* one branch */
    thud_objects_frame(objects, objects->margin);
    if (objects->spawner) objects->spawn_near(objects);
    objects->newborn = 0;
    for (object = objects->first; object != objects->newborn; object = object->next) {
        objects->current = object;
        if (object->away != THUD_AWAY_AWAKE && !THUD_IS_NEAR(objects, object)) {
            if (object->away != THUD_AWAY_FREEZE || (object->flags & THUD_OBJECT_FROZEN) == 0)
                thud_object_away(objects, object);
            continue;
        }
        if (!(object->flags & THUD_OBJECT_AWAKE)) thud_object_wake(objects, object);
        if (object->motion != THUD_MOTION_NONE) move(objects, object);
        if (object->rules->update) object->rules->update(object);
    }
    objects->current = 0;
}

#endif
