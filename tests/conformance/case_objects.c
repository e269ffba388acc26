/* A pool of random types under a wandering view, whose callbacks create and kill at random. */
#include "conformance.h"
#include "random_level.h"

#define TYPES 4
#define CAPACITY 7
#define SPAWNS 10
#define FRAMES 12

const ThudU16 conformance_cases = 30;

typedef struct Thing {
    ThudObject object;
    ThudU8 age;
} Thing;

static ThudMap map;
static ThudObjects objects;
static Thing things[CAPACITY];
static ThudType types[TYPES];
static ThudSpawn spawns[SPAWNS];
static ThudSpawner spawner;
static ThudU8 marks[SPAWNS];
static ThudRect view;
static ThudHandle handle;
static ThudU8 deeds; /* left in this frame, which bounds how deep callbacks nest */

static void meddle(ThudObject *self)
{
    ThudObject *other;
    ThudU8 choice;

    choice = random_byte();
    if (choice >= 48 || deeds == 0) return;
    deeds--;
    other = choice & 1 ? self : thud_object_in_slot(&objects, (ThudU8)(random_byte() & 7));
    if (choice < 20) {
        other = thud_object_create(&objects, (ThudU8)random_below(TYPES + 1), view.x, view.y);
        thud_handle_set(&handle, other);
    } else if (other && choice < 30) {
        thud_object_kill(&objects, other);
    } else if (other) {
        thud_object_reset(&objects, other);
    }
    if (choice & 2) thud_object_create(&objects, 0, view.x, view.y);
}

static void init(ThudObject *self)
{
    RECORD((ThudU16)self->body.box.w << 8 | self->body.box.h);
    RECORD(self->spawn ? self->spawn->arg[0] : -1);
    self->body.vx = random_velocity();
    self->body.vy = random_velocity();
    meddle(self);
}

static void update(ThudObject *self)
{
    RECORD((ThudU16)self->blocked << 8 | ((Thing *)self)->age++);
    RECORD((ThudU16)self->body.box.x << 8 | self->body.fx);
    RECORD((ThudU16)self->body.box.y << 8 | self->body.fy);
    RECORD(self->body.vx);
    RECORD(self->body.vy);
    meddle(self);
}

static void note(ThudObject *self)
{
    RECORD((ThudU16)self->type << 8 | self->slot);
    meddle(self);
}

/* A kernel may copy from types that cannot change. */
#define FIXED_TYPE(life, motion, gravity, max_fall, friction)                                      \
    {                                                                                              \
        life, THUD_HITBOX(1, -2, 9, 7), THUD_PHYSICS(motion, 0, gravity, max_fall, friction),      \
            THUD_NO_MEETING                                                                        \
    }
static const ThudType fixed_types[TYPES] = {
    FIXED_TYPE(THUD_LIFE(init, update, note, 0, THUD_AWAY_FREEZE), THUD_MOTION_STOP, 200, 700, 0),
    FIXED_TYPE(THUD_LIFE(init, update, 0, note, THUD_AWAY_AWAKE), THUD_MOTION_STOP, 16384, 0, 0),
    FIXED_TYPE(THUD_LIFE(init, 0, note, 0, THUD_AWAY_RESET), THUD_MOTION_STOP, 0, 100, 0),
    FIXED_TYPE(THUD_LIFE(init, update, note, 0, THUD_AWAY_GONE), THUD_MOTION_BOUNCE, 90, 200, 30)};

static ThudFix any_force(ThudS16 most)
{
    ThudU8 choice;

    choice = random_byte();
    return (ThudFix)(choice < 100 ? 0 : random_between(1, (ThudS16)(choice < 220 ? 600 : most)));
}

static void choose_type(ThudType *type)
{
    ThudU8 choice;

    choice = random_byte();
    type->init = type->update = type->draw = type->gone = 0;
    if (choice & 3) type->init = init;
    if (choice & 12) type->update = update;
    if (choice & 48) type->draw = note;
    if (choice & 64) type->gone = note;
    choice = random_byte();
    type->away = (ThudU8)(choice & 3);
    type->motion = (ThudU8)(choice >> 2 & 3);
    type->hitbox.x = (ThudS8)random_between(-20, 20);
    type->hitbox.y = (ThudS8)random_between(-20, 20);
    type->hitbox.w = (ThudU8)(choice & 16 ? random_byte() & 15 : 0);
    type->hitbox.h = (ThudU8)(choice & 96 ? random_byte() & 15 : 0);
    type->gravity = any_force(16384);
    type->max_fall = any_force(16128);
    type->friction = any_force(32767);
}

static void choose_spawns(void)
{
    ThudS16 x;
    ThudU8 i;

    x = -100;
    for (i = 0; i < SPAWNS; i++) {
        x = (ThudS16)(x + random_between(0, 50));
        spawns[i].x = x;
        spawns[i].y = random_between(-40, 80);
        spawns[i].w = (ThudU16)(x & 7 ? random_byte() & 7 : random_below(400));
        spawns[i].h = (ThudU16)(x & 24 ? random_byte() & 7 : random_below(300));
        spawns[i].arg[0] = i;
        spawns[i].type = (ThudU8)random_below(TYPES + 1);
    }
}

void conformance_case(ThudU16 number)
{
    const ThudType THUD_ROM *table;
    ThudU8 i;

    random_level(&map);
    for (i = 0; i < TYPES; i++) choose_type(&types[i]);
    choose_spawns();
    view.x = view.y = 0;
    view.w = (ThudU16)random_between(1, 300);
    view.h = (ThudU16)random_between(1, 60);
    deeds = 0;
    thud_handle_set(&handle, 0);
    table = types;
    if (number % 3 == 1) table = fixed_types;
    thud_objects_init(&objects, things, CAPACITY, sizeof things[0], table, TYPES, &map);
    if (number & 7) thud_objects_use_view(&objects, &view);
    objects.margin = (ThudU8)random_between(16, (ThudS16)(number & 3 ? 40 : 255));
    objects.draw_margin = (ThudU8)random_below(objects.margin);
    thud_objects_load(&objects, &spawner, spawns, SPAWNS, marks);
    for (i = 0; i < FRAMES; i++) {
        deeds = 4;
        view.x = (ThudS16)(i & 3 ? view.x + random_between(-9, 9) : random_between(-200, 200));
        view.y = (ThudS16)(i & 7 ? view.y + random_between(-9, 9) : random_between(-60, 60));
        if (i == FRAMES / 2) choose_type(&types[0]);
        thud_objects_update(&objects);
        thud_objects_draw(&objects);
        RECORD(objects.count);
        RECORD_TRUTH(thud_handle_get(&handle));
    }
    deeds = 0;
    thud_objects_clear(&objects);
}
