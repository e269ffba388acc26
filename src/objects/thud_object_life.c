/* Creating and killing. The pool is a list of the living, oldest first, and a stack of vacant
 * slots. A pass goes on from current->next, so that is kept right even after the current object has
 * been killed. */
#include "thud_memory.h"
#include "thud_objects.h"

#if !THUD_KERNEL_OBJECT_LIFE

ThudObject THUD_FAR *thud_object_take(register ThudObjects *objects, ThudU8 type)
{
    ThudObject THUD_FAR *THUD_FAR *link;
    register ThudObject THUD_FAR *object;
    ThudU16 generation;
    ThudU8 slot;

    link = &objects->vacant;
    while ((object = *link) != 0 && (object->flags || object == objects->current))
        link = &object->next_vacant;
    if (!object) return 0;
    *link = object->next_vacant;

    /* The body is inited when the object starts. */
    generation = object->generation;
    slot = object->slot;
    thud_zero(&object->body + 1, (ThudU16)(objects->size - sizeof(ThudBody)));
    object->generation = generation;
    object->slot = slot;
    object->type = type;
    object->flags = THUD_OBJECT_ALIVE | THUD_OBJECT_HELD;

    if (objects->last)
        objects->last->next = object;
    else
        objects->first = object;
    objects->last = object;
    objects->count = (ThudU8)(objects->count + 1);

    /* A pass that is under way stops at the first newborn. */
    if (!objects->newborn) objects->newborn = object;
    if (objects->current && !objects->current->next) objects->current->next = object;
    return object;
}

static ThudU8 spawn_side(ThudU16 side)
{
    return (ThudU8)(side > 255 ? 255 : side ? side : 1);
}

ThudObject THUD_FAR *thud_object_start(ThudObjects *objects, register ThudObject THUD_FAR *object,
                                       ThudS16 x, ThudS16 y)
{
    register const ThudType THUD_ROM *rules;
    ThudU8 w;
    ThudU8 h;

    rules = &objects->types[object->type];
    THUD_ASSERT(!rules->role || objects->solids, "a role needs thud_objects_use_solids()");
    object->rules = rules;
    object->motion = rules->motion;
    object->away = rules->away;
    w = rules->hitbox.w;
    h = rules->hitbox.h;
    if (!w) w = spawn_side((ThudU16)(object->spawn ? object->spawn->w : 0));
    if (!h) h = spawn_side((ThudU16)(object->spawn ? object->spawn->h : 0));
    thud_body_init(&object->body, (ThudS16)(x + rules->hitbox.x), (ThudS16)(y + rules->hitbox.y), w,
                   h);
    if (rules->role) {
        THUD_SET_FLAGS(object, THUD_OBJECT_ACTOR);
        objects->solid_calls->add(&object->actor, objects->solids, &object->body, rules->role);
    }
    if (objects->pairs) objects->fit_pairs(object, objects);
    if (rules->init) rules->init(object);
    THUD_CLEAR_FLAGS(object, THUD_OBJECT_HELD);
    return object->flags ? object : 0;
}

ThudObject THUD_FAR *thud_object_create(ThudObjects *objects, ThudU8 type, ThudS16 x, ThudS16 y)
{
    ThudObject THUD_FAR *object;

    object = type < objects->type_count ? thud_object_take(objects, type) : 0;
    return object ? thud_object_start(objects, object, x, y) : 0;
}

/* The object keeps its `next`, so a game's own loop can go on from one that it has just killed. */
void thud_object_kill(register ThudObjects *objects, register ThudObject THUD_FAR *object)
{
    ThudObject THUD_FAR *before;
    ThudU8 held;

    if (!(object->flags & THUD_OBJECT_ALIVE)) return;
    object->generation = (ThudU16)(object->generation + 1U);
    if (object->flags & THUD_OBJECT_ACTOR) objects->solid_calls->remove(&object->actor);
    object->flags = (ThudU8)(object->flags & THUD_OBJECT_HELD);
    if (objects->pairs) objects->fit_pairs(object, objects);

    before = objects->first;
    if (before == object) {
        objects->first = object->next;
        before = 0;
    } else {
        while (before->next != object) before = before->next;
        before->next = object->next;
    }
    if (objects->last == object) objects->last = before;
    if (objects->current && objects->current->next == object) objects->current->next = object->next;
    if (objects->newborn == object) objects->newborn = object->next;
    object->next_vacant = objects->vacant;
    objects->vacant = object;
    objects->count = (ThudU8)(objects->count - 1);

    if (!object->rules->gone) return;
    held = object->flags;
    object->flags = THUD_OBJECT_HELD;
    object->rules->gone(object);
    object->flags = held;
}

#endif
