/* The rooms of tests/world, their properties and paths, and saves, byte for byte. */
#include <thud/thud.h>

#include "castle.h"
#include "conformance.h"

#define SLOTS 6
#define SAVE_BYTES THUD_SAVE_BYTES(CASTLE_MEMORY_BYTES, 1)

static ThudMap map;
static ThudEdit edits[CASTLE_MOST_EDITS];
static ThudObjects objects;
static ThudObject slots[SLOTS];
static ThudSpawner spawner;
static ThudRooms rooms;
static CastleRam ram;
static ThudU8 memory[CASTLE_MEMORY_BYTES];
static ThudU8 sram[SAVE_BYTES];
static ThudBattery battery;
static ThudFollower follower;
static ThudPlace place;
static ThudObject *hero;

const ThudU16 conformance_cases = 4;

static void hero_init(ThudObject *self)
{
    hero = self;
}

static void bat_init(ThudObject *self)
{
    const CastleBat *bat;

    bat = CASTLE_BAT_OF(&rooms, self->spawn);
    RECORD(bat->hp);
    RECORD(bat->speed);
    RECORD(bat->mood);
    RECORD(bat->route[bat->route_count - 1].y);
}

static void door_init(ThudObject *self)
{
    const CastleDoor *door;
    ThudPlace behind;

    door = CASTLE_DOOR_OF(&rooms, self->spawn);
    RECORD(door->locked);
    if (!thud_rooms_behind(&rooms, &door->to, &self->body.box, &behind)) return;
    RECORD(behind.room);
    RECORD(behind.x);
    RECORD(behind.y);
}

static void lift_init(ThudObject *self)
{
    const CastleLift *lift;
    ThudU8 mode;

    lift = CASTLE_LIFT_OF(&rooms, self->spawn);
    mode = (ThudU8)random_below(3);
    thud_follower_init(&follower, lift->path, lift->path_count, mode, random_between(100, 1500), 2);
}

static void lift_update(ThudObject *self)
{
    if (random_byte() < 16)
        thud_body_place(&self->body, self->body.box.x, (ThudS16)(self->body.box.y - 3));
    if (random_byte() < 16)
        thud_body_place(&self->body, (ThudS16)(self->body.box.x + 2), self->body.box.y);
    RECORD_TRUTH(thud_object_follow(self, &follower));
    RECORD(follower.x);
    RECORD(follower.y);
    RECORD(self->body.box.x);
    RECORD(self->body.box.y);
}

#define TYPE(init, update, gravity)                                                                \
    THUD_TYPE(THUD_LIFE(init, update, 0, 0, THUD_AWAY_AWAKE), THUD_HITBOX(1, 0, 6, 8),             \
              THUD_PHYSICS(THUD_MOTION_FLY, 0, gravity, 0, 0), THUD_NO_MEETING)
#define TYPES(gravity)                                                                             \
    {                                                                                              \
        TYPE(hero_init, 0, 0), TYPE(bat_init, 0, 0), TYPE(door_init, 0, 0),                        \
            TYPE(lift_init, lift_update, gravity)                                                  \
    }
static const ThudType floating[] = TYPES(0);
static const ThudType falling[] = TYPES(4);

static ThudU8 read_byte(ThudU16 at)
{
    return sram[at];
}

static void write_byte(ThudU16 at, ThudU8 byte)
{
    sram[at] = byte;
}

static void begin(ThudU16 number)
{
    ThudU16 at;

    for (at = 0; at < SAVE_BYTES; at++) sram[at] = 0;
    battery.bytes = 0;
    if (number & 1) battery.bytes = sram;
    battery.size = SAVE_BYTES;
    battery.read = read_byte;
    battery.write = write_byte;
    thud_objects_init(&objects, slots, SLOTS, sizeof slots[0], number == 1 ? falling : floating, 4,
                      &map);
    thud_rooms_init(&rooms, &castle, &ram, sizeof ram, &map);
    thud_rooms_use_objects(&rooms, &objects, &spawner);
    thud_rooms_use_edits(&rooms, edits, CASTLE_MOST_EDITS);
    thud_rooms_use_memory(&rooms, memory, (ThudU16)(number == 2 ? 20 : CASTLE_MEMORY_BYTES));
    thud_rooms_open(&rooms, CASTLE_ROOM_HALL);
}

static void change_the_room(void)
{
    ThudObject *victim;
    ThudS16 col;
    ThudS16 row;

    col = random_between(5, 8);
    row = random_between(1, 3);
    RECORD(thud_cell_kind(&map, col, row));
    RECORD_TRUTH(thud_cell_set(&map, col, row, (ThudKind)(random_byte() & 0x81)));
    victim = thud_object_in_slot(&objects, (ThudU8)random_below(SLOTS));
    if (victim && victim != hero && victim->type != CASTLE_TYPE_LIFT)
        thud_object_kill(&objects, victim);
}

static void move_on(void)
{
    ThudS16 x;

    x = random_between(-40, 130);
    thud_body_place(&hero->body, x, random_between(-20, 30));
    if (!thud_rooms_beyond(&rooms, &hero->body.box, &place)) {
        place.room = (ThudU8)random_below(CASTLE_ROOM_COUNT);
        place.x = place.y = 8;
    }
    RECORD_TRUTH(thud_rooms_enter(&rooms, &place, &hero->body));
    RECORD(rooms.current);
    RECORD(hero->body.box.x);
    RECORD(hero->body.box.y);
    RECORD(CASTLE_ROOM_OF(&rooms)->title[4]);
    RECORD(objects.count);
    RECORD(rooms.memory_used);
}

void conformance_case(ThudU16 number)
{
    ThudU16 at;
    ThudU8 turn;
    ThudU8 own;

    begin(number);
    for (turn = 0; turn < 12; turn++) {
        change_the_room();
        move_on();
        for (at = 0; at < (rooms.current == CASTLE_ROOM_YARD ? 90 : 1); at++)
            thud_objects_update(&objects);
        own = turn;
        if ((turn & 3) == 1) RECORD(thud_save_write(&rooms, &battery, &place, &own, 1));
        if (turn != 0 && turn != 7) continue;
        RECORD(thud_save_read(&rooms, &battery, &place, &own, 1));
        RECORD(own);
        thud_rooms_enter(&rooms, &place, &hero->body);
    }
    for (at = 0; at < SAVE_BYTES; at++) RECORD(sram[at]);
}
