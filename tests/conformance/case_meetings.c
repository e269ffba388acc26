/* Objects that drift through each other and out of view, with triggers of both kinds. */
#include "conformance.h"
#include "thud/thud.h"

#define CAPACITY 8
#define PAIRS 28
#define FRAMES 16

const ThudU16 conformance_cases = 12;

typedef struct Thing {
    ThudObject object;
    ThudRect area;
} Thing;

static ThudObjects objects;
static Thing things[CAPACITY];
static ThudPairs pairs;
static ThudPairSlot slots[CAPACITY];
static ThudPair list[PAIRS];
static ThudContacts contacts;
static ThudContact contact_list[2 * PAIRS];
static ThudSpawner spawner;
static ThudU8 mark;
static ThudRect view;

static void launch(ThudObject *self)
{
    self->away = (ThudU8)(random_byte() & 3);
    self->body.vx = random_between(-900, 900);
}

static void open_room(ThudObject *self)
{
    thud_object_use_area(&objects, self, &((Thing *)self)->area);
}

static void note(ThudObject *self, ThudObject *other)
{
    RECORD((ThudU16)self->slot << 8 | (other ? other->slot : 255));
}

static void enter(ThudObject *self, ThudObject *other)
{
    ThudU8 choice;

    note(self, other);
    choice = random_byte();
    if (choice < 40) thud_object_reset(&objects, choice & 1 ? self : other);
    if (choice < 20) thud_object_create(&objects, 0, view.x, 0);
}

static const ThudType types[] = {THUD_TYPE(THUD_LIFE(launch, 0, 0, 0, 0), THUD_HITBOX(0, 0, 12, 8),
                                           THUD_PHYSICS(THUD_MOTION_FLY, 0, 0, 0, 0),
                                           THUD_MEETING(THUD_GROUP(0), enter, note, note)),
                                 THUD_TYPE(THUD_LIFE(open_room, 0, 0, 0, THUD_AWAY_GONE),
                                           THUD_HITBOX(0, 0, 0, 0), THUD_NO_PHYSICS,
                                           THUD_MEETING(THUD_GROUP(5), note, 0, note))};

void conformance_case(ThudU16 number)
{
    static const ThudSpawn room = THUD_SPAWN_V1(-290, 0, 300, 4, 0, 0, 1, 0);
    ThudU8 frame;

    thud_rect_init(&view, (ThudS16)(number & 1 ? -100 : 0), 0, 8, 8);
    thud_objects_init(&objects, things, CAPACITY, sizeof things[0], types, 2, 0);
    objects.margin = 20;
    thud_pairs_init(&pairs, slots, CAPACITY, list, PAIRS);
    thud_contacts_init(&contacts, contact_list, 2 * PAIRS);
    thud_objects_use_view(&objects, &view);
    thud_objects_use_pairs(&objects, &pairs, &contacts);
    thud_objects_load(&objects, &spawner, &room, 1, &mark);
    for (frame = 0; frame < FRAMES; frame++) {
        thud_object_create(&objects, 0, random_between(-30, 40), 0);
        thud_objects_update(&objects);
        thud_objects_collide(&objects);
        RECORD(objects.count);
        view.x = random_between(-20, 40);
    }
}
