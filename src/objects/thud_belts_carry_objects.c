#include "thud_belt.h"
#include "thud_objects.h"

/* Through the pool's own call, so that a game without solids does not link them. */
static void shove(const ThudObjects *objects, ThudObject THUD_FAR *object, const ThudBeltMove *move)
{
    ThudBody THUD_FAR *body;
    ThudFix vx;
    ThudFix vy;
    ThudU8 fx;
    ThudU8 fy;

    body = &object->body;
    vx = body->vx;
    vy = body->vy;
    fx = body->fx;
    fy = body->fy;
    body->vx = THUD_FIX_FROM_INT(move->dx);
    body->vy = THUD_FIX_FROM_INT(move->dy);
    if (object->flags & THUD_OBJECT_ACTOR)
        objects->solid_calls->move(&object->actor);
    else
        thud_move(body, objects->map);
    body->vx = vx;
    body->vy = vy;
    body->fx = fx;
    body->fy = fy;
}

void thud_belts_carry_objects(ThudObjects *objects, const ThudSurface THUD_ROM *table, ThudU8 clock)
{
    ThudObject THUD_FAR *object;
    ThudBeltMove move;
    const ThudSurface THUD_ROM *surface;

    THUD_ASSERT_MAPPED(table, "a table of belts");
    for (object = objects->first; object; object = object->next) {
        if (object->motion != THUD_MOTION_STOP && object->motion != THUD_MOTION_BOUNCE) continue;
        if (!(object->flags & THUD_OBJECT_AWAKE) || (object->rules->role & THUD_DRIVEN)) continue;
        if (!object->rules->gravity)
            surface = thud_floor_surface(table, &object->body.box, objects->map);
        else if (object->blocked & THUD_BOTTOM)
            surface = THUD_GROUND_SURFACE(table, &object->body, objects->map);
        else
            continue;
        if (thud_belt_move(&move, surface, clock)) shove(objects, object, &move);
    }
}
