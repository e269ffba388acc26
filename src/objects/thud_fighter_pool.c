/* A fighter's boxes in a pool: the hurt box stands for its object, and each blow is an object. */
#include "thud/fighters.h"

static void pair_by(const ThudFighter THUD_FAR *fighter, const ThudBox THUD_FAR *box)
{
    const ThudObject THUD_FAR *object;
    ThudPairs THUD_FAR *pairs;

    object = fighter->object;
    pairs = fighter->objects->pairs;
    if (thud_pairs_has(pairs, object->slot) &&
        pairs->slots[object->slot].shape != (const void THUD_FAR *)box)
        thud_pairs_add(pairs, object->slot, box, object->rules->group);
}

static void strike(ThudFighter THUD_FAR *fighter, ThudBool wanted)
{
    ThudObject THUD_FAR *blow;

    blow = thud_handle_get(&fighter->blow);
    if (blow && (!wanted || fighter->new_blow)) {
        thud_object_kill(fighter->objects, blow);
        blow = 0;
    }
    if (wanted && fighter->new_blow) {
        blow =
            thud_object_create(fighter->objects, fighter->id, fighter->attack.x, fighter->attack.y);
        thud_handle_set(&fighter->blow, blow);
        fighter->new_blow = blow == 0; /* a full pool may have room in the next frame */
    }
    if (!blow) return;
    blow->body.box.w = fighter->attack.w;
    blow->body.box.h = fighter->attack.h;
    thud_body_place(&blow->body, fighter->attack.x, fighter->attack.y);
}

/* The pool pairs an object by its body again whenever it wakes. */
static void publish(ThudFighter THUD_FAR *fighter, ThudBool leaving)
{
    pair_by(fighter, leaving ? &fighter->body->box : &fighter->hurt);
    strike(fighter, !leaving && fighter->attack.w && fighter->attack.h);
}

void thud_fighter_join_pool(ThudFighter THUD_FAR *fighter, ThudObjects *objects,
                            ThudObject THUD_FAR *object, ThudU8 blow_type)
{
    THUD_ASSERT(objects->pairs, "thud_fighter_join_pool needs thud_objects_use_pairs()");
    THUD_ASSERT(&object->body == fighter->body, "thud_fighter_join_pool: it has another body");
    thud_fighter_leave(fighter);
    fighter->objects = objects;
    fighter->object = object;
    fighter->id = blow_type;
    fighter->publish = publish;
    pair_by(fighter, &fighter->hurt);
}
