/* A world's costs, in the level of stage.c: a frame of a path, opening the room again with 20 cells
 * to remember, saving that, asking what lies beyond a box, or following an edit. */
#include "subject.h"
#include "thud/thud.h"
#include "world.h"

#define EDITS 20

static const ThudWaypoint path[] = {{40, 32, 48}, {88, 32, 50}, {118, 72, 88}};
static const ThudType types[] = {
    THUD_TYPE(THUD_LIFE(0, 0, 0, 0, THUD_AWAY_AWAKE), THUD_HITBOX(0, 0, 12, 14),
              THUD_PHYSICS(THUD_MOTION_FLY, 0, 0, 0, 0), THUD_NO_MEETING)};

static ThudMap map;
static ThudEdit edits[EDITS];
static ThudObjects objects;
static ThudObject slots[2];
static ThudSpawner spawner;
static ThudRooms rooms;
static WorldRam ram;
static ThudU8 memory[WORLD_MEMORY_BYTES], sram[THUD_SAVE_BYTES(WORLD_MEMORY_BYTES, 0)];
static const ThudBattery battery = {sram, sizeof sram, 0, 0};
static ThudPlace place;
static ThudFollower follower;
static ThudWatch watch;

static uint8_t measured_step(ThudObject *hero)
{
#if defined(PATH)
    return thud_object_follow(hero, &follower) != 0;
#elif defined(BEYOND)
    return thud_rooms_beyond(&rooms, &hero->body.box, &place) != 0;
#elif defined(WATCH)
    (void)hero;
    return (uint8_t)(thud_watch_next(&watch, &map) + watch.cell.kind);
#elif defined(SAVE)
    (void)hero;
    return thud_save_write(&rooms, &battery, &place, 0, 0);
#else
    return thud_rooms_enter(&rooms, &place, &hero->body) != 0;
#endif
}

int main(void)
{
    ThudObject *hero;
    uint16_t turn, checksum = 0;
    uint8_t result;

    bench_on();
    bench_off();
    thud_objects_init(&objects, slots, 2, sizeof slots[0], types, 1, &map);
    thud_rooms_init(&rooms, &world, &ram, sizeof ram, &map);
    thud_rooms_use_objects(&rooms, &objects, &spawner);
    thud_rooms_use_edits(&rooms, edits, EDITS);
    thud_rooms_use_memory(&rooms, memory, sizeof memory);
    thud_rooms_open(&rooms, 0);
    hero = objects.first;
    place.x = 40;
    for (turn = 0; turn < EDITS; turn++)
        thud_cell_set(&map, (ThudS16)(5 * turn), 3, THUD_KIND_FENCE);
    thud_follower_init(&follower, path, 3, THUD_PATH_LOOP, THUD_FIX(1), 10);
    thud_watch_init(&watch, &map);
    for (turn = 0; turn < TURNS; turn++) {
#if defined(BEYOND)
        thud_body_place(&hero->body, (ThudS16)(map.width - TURNS + turn),
                        40); /* it crosses at the end */
#elif defined(WATCH)
        thud_cell_set(&map, (ThudS16)(5 * (turn & 15)), 3,
                      turn & 16 ? THUD_KIND_FENCE : THUD_KIND_EMPTY);
#endif
        bench_on();
        result = measured_step(hero);
        bench_off();
        thud_objects_update(&objects);
        checksum = (uint16_t)((uint16_t)(checksum << 5) - checksum + hero->body.box.x + result +
                              place.x + rooms.memory_used + sram[battery.size / 2 + 3]);
    }
    bench_done(checksum);
    return 0;
}
