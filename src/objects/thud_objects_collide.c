/* Objects as members of a set of pairs. */
#include "thud_objects.h"
#include "thud_pair_slots.h"

#if !THUD_KERNEL_OBJECT_PAIRED
void thud_object_fit_pairs(ThudObject THUD_FAR *object, const ThudObjects *objects)
{
    ThudGroups group;

    group = object->rules->group;
    if (!group) return;
    if ((object->flags & (THUD_OBJECT_ALIVE | THUD_OBJECT_FROZEN)) == THUD_OBJECT_ALIVE)
        thud_pairs_add(objects->pairs, object->slot, &object->body.box, group);
    else
        thud_pairs_remove(objects->pairs, object->slot);
}

void thud_objects_use_pairs(ThudObjects *objects, ThudPairs THUD_FAR *pairs,
                            ThudContacts THUD_FAR *contacts)
{
    THUD_ASSERT(!objects->first, "thud_objects_use_pairs: the pool is not empty");
    THUD_ASSERT(pairs->slot_count >= objects->capacity, "the pairs have fewer slots than the pool");
    objects->pairs = pairs;
    objects->contacts = contacts;
    objects->fit_pairs = thud_object_fit_pairs;
}
#endif

#if !THUD_KERNEL_OBJECTS_COLLIDE

/* Null if the slot is empty, or has changed hands since an older contact began. */
static ThudObject THUD_FAR *party(const ThudObjects *objects, ThudU8 slot, ThudU8 phase)
{
    ThudObject THUD_FAR *object;

    object = thud_object_in_slot(objects, slot);
    if (phase == THUD_CONTACT_BEGAN)
        return THUD_SLOT_SETTLED(&objects->pairs->slots[slot]) ? object : 0;
    return object && (object->flags & THUD_OBJECT_MET) ? object : 0;
}

static void tell(ThudObject THUD_FAR *self, ThudObject THUD_FAR *other, ThudU8 phase)
{
    const ThudType THUD_ROM *rules;

    if (!self || (self->flags & THUD_OBJECT_ALIVE) == 0) return;
    rules = self->rules;
    if (phase == THUD_CONTACT_ENDED) {
        if (rules->leave) rules->leave(self, other);
        return;
    }
    if (phase == THUD_CONTACT_BEGAN && rules->enter) rules->enter(self, other);
    if (rules->touch && (self->flags & THUD_OBJECT_ALIVE)) rules->touch(self, other);
}

static void meet(const ThudObjects *objects, ThudContact THUD_FAR *contact)
{
    ThudObject THUD_FAR *a;
    ThudObject THUD_FAR *b;
    ThudU8 phase;

    phase = contact->phase;
    a = party(objects, contact->a, phase);
    b = party(objects, contact->b, phase);
    if (phase != THUD_CONTACT_ENDED && !(a && b)) {
        /* One was killed by an earlier pair. What the other never saw begin must not end later. */
        if (phase == THUD_CONTACT_BEGAN) contact->phase = THUD_CONTACT_ENDED;
        return;
    }
    if (phase == THUD_CONTACT_HELD && !a->rules->touch && !b->rules->touch) return;
    if (a) THUD_SET_FLAGS(a, THUD_OBJECT_HELD | THUD_OBJECT_MET);
    if (b) THUD_SET_FLAGS(b, THUD_OBJECT_HELD | THUD_OBJECT_MET);
    tell(a, b, phase);
    tell(b, a, phase);
    if (a) THUD_CLEAR_FLAGS(a, THUD_OBJECT_HELD);
    if (b) THUD_CLEAR_FLAGS(b, THUD_OBJECT_HELD);
}

void thud_objects_collide(ThudObjects *objects)
{
    ThudContact THUD_FAR *contact;
    ThudU16 left;

    THUD_ASSERT(objects->pairs, "thud_objects_collide needs thud_objects_use_pairs()");
    thud_pairs_find(objects->pairs);
    if (objects->find_areas) objects->find_areas(objects->pairs);
    if (objects->find_swept) objects->find_swept(objects->pairs);
    thud_contacts_update(objects->contacts, objects->pairs);
    contact = objects->contacts->list;
    for (left = objects->contacts->count; left; left--) {
        if (contact->b < objects->capacity) meet(objects, contact);
        contact++;
    }
}

#endif
