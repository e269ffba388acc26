#include "world/game.h"

#include <string.h>

ThudRooms rooms;
ThudMap map;
ThudObjects objects;
ThudPlatformer controller;
ThudObject *hero;
ThudU8 memory[CASTLE_MEMORY_BYTES];
int gone_calls;

static CastleRam ram;
static ThudEdit edits[CASTLE_MOST_EDITS];
static ThudObject slots[8];
static ThudSpawner spawner;

static void hero_init(ThudObject *self)
{
    static const ThudPlatformerSettings feel = THUD_PLATFORMER_DEFAULTS;
    hero = self;
    thud_platformer_init(&controller, &feel, &self->body, &map);
}

/* Its spawn must still be its own, even as the room changes. */
static void bat_gone(ThudObject *self)
{
    assert_true(!self->spawn || CASTLE_BAT_OF(&rooms, self->spawn)->hp >= 3);
    gone_calls++;
}

void begin(ThudU16 memory_size, ThudU8 edit_capacity)
{
    static const ThudType types[] = {
        [CASTLE_TYPE_HERO] = {.init = hero_init, .away = THUD_AWAY_AWAKE},
        [CASTLE_TYPE_BAT] = {.gone = bat_gone},
        [CASTLE_TYPE_DOOR] = {.away = THUD_AWAY_AWAKE},
        [CASTLE_TYPE_LIFT] = {.away = THUD_AWAY_AWAKE}};
    memset(&ram, 0xA5, sizeof ram);
    memset(memory, 0xA5, sizeof memory);
    gone_calls = 0;
    thud_objects_init(&objects, slots, 8, sizeof slots[0], types, 4, &map);
    thud_rooms_init(&rooms, &castle, &ram, sizeof ram, &map);
    thud_rooms_use_objects(&rooms, &objects, &spawner);
    thud_rooms_use_edits(&rooms, edits, edit_capacity);
    thud_rooms_use_memory(&rooms, memory, memory_size);
    assert_true(thud_rooms_open(&rooms, CASTLE_ROOM_HALL));
    thud_objects_update(&objects);
}

void begin_with_room_for_all(void)
{
    begin(CASTLE_MEMORY_BYTES, CASTLE_MOST_EDITS);
}

void play(ThudButtons buttons)
{
    ThudPlace place;
    thud_platformer_update(&controller, buttons);
    thud_objects_update(&objects);
    if (thud_rooms_beyond(&rooms, &hero->body.box, &place))
        assert_true(thud_rooms_enter(&rooms, &place, &hero->body));
}

ThudBool visit(ThudU8 room)
{
    ThudBool whole = thud_rooms_enter(&rooms, &(ThudPlace){8, 8, room}, &hero->body);
    thud_objects_update(&objects);
    return whole;
}

int count_of(ThudU8 type)
{
    int count = 0;
    for (const ThudObject *object = objects.first; object; object = object->next)
        count += object->type == type;
    return count;
}

ThudObject *object_at(ThudU8 type, int spawn_x)
{
    for (ThudObject *object = objects.first; object; object = object->next)
        if (object->type == type && object->spawn && object->spawn->x == spawn_x) return object;
    fail_msg("no object of type %d was spawned at x %d", type, spawn_x);
    return NULL;
}

int main(void)
{
    return (run_room_tests() | run_save_tests()) != 0;
}
