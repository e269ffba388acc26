/* Times the object engine, Thud's or the SDK's own. For each row it sends a line: the name, how
 * many intervals follow in the emulator's list, the objects in each, and a checksum of them all. */
#include <snes/object.h>

#include <snes/map.h>

#include "monitor.h"

#define OBJECTS 16
#define PASSES 18
#define CALLS 64
#define COLS 32
#define ROWS 32
#define MAP_WORDS (3 + COLS * ROWS)
#define LEAVE 0x7FFF  /* as a scene's yvel: the callback does not set it */
#define HOP 0x7FFE    /* it jumps whenever it stands */
#define SKIP 0x7FFD   /* the same, but so low that a hill rises faster */
#define BOUNCE 0x7FFC /* the same, and it lands three frames later */

#ifdef __OPENSNES__
#define OBJECT(slot) ((void)(slot), &objWorkspace)
#else
#define OBJECT(slot) (&objbuffers[slot])
#define FAR
#endif

enum { AIR, SOLID, LADDER, UP, DOWN, UP_LOW, UP_HIGH, DOWN_HIGH, DOWN_LOW, PLATE, SPIKE };
enum { NOTHING, PLATFORM, SLOPES, TOP_DOWN };

#define FOUR(...) __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__
#define HEADER COLS * 8, ROWS * 8, COLS *ROWS * 2
#define ROW_OF(tile) FOUR(FOUR(tile, tile))
#define SKY ROW_OF(AIR)
#define GROUND FOUR(FOUR(FOUR(SOLID, SOLID)))
#define GENTLE AIR, UP_LOW, UP_HIGH, SOLID, DOWN_HIGH, DOWN_LOW, AIR, AIR
#define CLIFF FOUR(FOUR(AIR), AIR, AIR, AIR), AIR, SOLID, SOLID, SOLID
#define SHAFT AIR, LADDER, FOUR(FOUR(AIR), AIR, AIR, AIR), SOLID, SOLID

/* A ladder at x = 8 and a wall at x = 240, or hills; the ground is at y = 224. */
static const u16 shaft[MAP_WORDS] = {HEADER, FOUR(FOUR(SHAFT), SHAFT, SHAFT, SHAFT), GROUND};
static const u16 hills[MAP_WORDS] = {HEADER,
                                     FOUR(FOUR(SKY), SKY, SKY),
                                     SKY,
                                     FOUR(AIR, AIR, UP, DOWN, AIR, AIR, AIR, AIR),
                                     FOUR(AIR, UP, SOLID, SOLID, DOWN, AIR, AIR, AIR),
                                     FOUR(UP, SOLID, SOLID, SOLID, SOLID, DOWN, AIR, AIR),
                                     GROUND};

/* Gentle hills on ground at y = 56, the last against a cliff; a tunnel from 64 to 88, plates at 128
 * and 160, spikes at 192.
 */
static const u16 storeys[MAP_WORDS] = {
    HEADER,    FOUR(CLIFF),   CLIFF, CLIFF, GENTLE, GENTLE,        GENTLE, AIR, AIR, AIR,
    UP_LOW,    UP_HIGH,       SOLID, SOLID, SOLID,  ROW_OF(SOLID), SKY,    SKY, SKY, ROW_OF(SOLID),
    FOUR(SKY), ROW_OF(PLATE), SKY,   SKY,   SKY,    ROW_OF(PLATE), SKY,    SKY, SKY, ROW_OF(SPIKE)};
static const u16 properties[2048] = {T_EMPTY,    T_SOLID,    1,          T_SLOPEU1,
                                     T_SLOPED1,  T_SLOPELU2, T_SLOPEUU2, T_SLOPEUD2,
                                     T_SLOPELD2, 8,          4};
static u16 FAR map_in_ram[MAP_WORDS];

static s16 xvel;
static s16 yvel;
static s16 leap;
static u16 routine;
static u16 in_ram;
static u16 on_hills;
static u16 size;
static u16 handles[CALLS];

static void send_text(const char *text)
{
    for (; *text; text++) MONITOR_SEND(*text);
}

static void send_number(u16 number)
{
    u16 digit;

    MONITOR_SEND('\t');
    for (digit = 0; digit < 4; digit++) {
        MONITOR_SEND("0123456789ABCDEF"[number >> 12]);
        number = (u16)(number << 4);
    }
}

static void end_row(u16 intervals, u16 objects, u16 checksum)
{
    send_number(intervals);
    send_number(objects);
    send_number(checksum);
    MONITOR_SEND('\n');
}

static void update(u16 slot)
{
    t_objs FAR *object;

    if (routine == NOTHING) return;
    object = OBJECT(slot);
    object->xvel = xvel;
    if (yvel != LEAVE) object->yvel = yvel;
    if (routine == PLATFORM)
        objCollidMap(slot);
    else if (routine == SLOPES)
        objCollidMapWithSlopes(slot);
    else
        objCollidMap1D(slot);
    objUpdateXY(slot);
}

/* A callback, as OpenSNES before October 2026 drops what is written to a record outside one. */
static void shape(u16 slot)
{
    t_objs FAR *object;

    object = OBJECT(slot);
    object->width = on_hills && size == 16 ? 14 : size;
    object->height = size;
    object->action = object->xpos[1] < 16 ? 0x2000 : 0; /* PVSnesLib's ACT_CLIMB is wrong */
    object->yvel = on_hills ? 1024 : 0;
}

static void hop(u16 slot)
{
    if (OBJECT(slot)->tilestand) OBJECT(slot)->yvel = leap;
    update(slot);
}

static void load(const u16 *map)
{
    u16 i;

    if (in_ram) {
        for (i = 0; i < MAP_WORDS; i++) map_in_ram[i] = map[i];
        map = map_in_ram;
    }
#if defined(__65816__) || defined(__OPENSNES__)
    mapLoad((u8 *)map, (u8 *)properties, (u8 *)properties);
#else
    thud_obj_use_map(map, properties);
#endif
    objInitEngine();
}

static void time_passes(u16 objects)
{
    t_objs FAR *object;
    u16 checksum;
    u16 i;

    for (i = 0; i < PASSES; i++) {
        MONITOR_START();
        objUpdateAll();
        MONITOR_STOP();
    }
    checksum = 0;
    for (i = 0; i < objects; i++) {
        objGetPointer(handles[i]);
        object = OBJECT(i);
        checksum = (u16)(checksum + checksum + checksum + object->xpos[1] + object->tilebprop);
        checksum = (u16)(checksum + checksum + checksum + object->ypos[1] + object->tilesprop);
    }
    end_row(PASSES, objects, checksum);
}

/* The objects start `spacing` apart, and on hills are first let fall to the ground. */
static void scene(const char *name, const u16 *map, u16 x, u16 spacing, u16 y, s16 right, s16 down)
{
    u16 i;

    load(map);
    on_hills = map == hills || (map == storeys && y < 40);
    for (i = 0; i < OBJECTS; i++) {
        handles[i] = objNew(0, x, y);
        x = (u16)(x + spacing);
    }
    objInitFunctions(0, 0, shape, 0);
    objUpdateAll();
    objInitFunctions(0, 0, update, 0);
    xvel = 0;
    yvel = LEAVE;
    for (i = on_hills ? 10 : 0; i; i--) objUpdateAll();
    xvel = right;
    leap = -640;
    if (down == SKIP) leap = -200;
    if (down == BOUNCE) leap = -60;
    if (down >= BOUNCE && down <= HOP)
        objInitFunctions(0, 0, hop, 0);
    else
        yvel = down;
    objUpdateAll();
    send_text(name);
    if (routine == SLOPES) send_text(", with slopes");
    if (size != 16) send_text(size == 8 ? ", 8x8" : ", 32x32");
    if (in_ram) send_text(", in RAM");
    time_passes(OBJECTS);
}

static void scenes(void)
{
    size = 16;
    for (routine = PLATFORM; routine <= SLOPES; routine++) {
        scene("Standing", shaft, 32, 5, 208, 0, LEAVE);
        scene("Running at 6 px a frame", shaft, 16, 5, 208, 1536, LEAVE);
        scene("Walking on level ground", shaft, 32, 5, 208, 256, LEAVE);
        scene("Pushing against a wall", shaft, 224, 0, 208, 256, LEAVE);
        scene("Hopping", shaft, 32, 5, 208, 256, HOP);
        scene("Rising", shaft, 32, 5, 200, 256, -768);
        scene("Falling slowly", shaft, 32, 5, 0, 256, 256);
        scene("Falling at the cap", shaft, 32, 5, 0, 256, 2560);
        scene("Falling straight at the cap", shaft, 32, 5, 0, 0, 2560);
        scene("Sliding down a wall", shaft, 224, 0, 0, 256, 256);
        scene("Falling down a wall", shaft, 224, 0, 0, 256, 1536);
        scene("Climbing a ladder", shaft, 8, 0, 200, 0, -256);
        scene("Climbing it off centre", shaft, 4, 0, 200, 32, -256);
        scene("Running at 10 px a frame", shaft, 16, 0, 208, 2560, LEAVE);
        scene("Leaping at 10 px a frame", shaft, 32, 5, 208, 256, -2560);
        scene("Bouncing", shaft, 32, 5, 208, 256, BOUNCE);
        scene("Pressed to the ground", shaft, 32, 5, 208, 256, 256);
        scene("Hopping against a wall", shaft, 224, 0, 208, 256, HOP);
        scene("Hopping in a tunnel", storeys, 32, 5, 72, 256, HOP);
        scene("Pressed to a ceiling", storeys, 32, 5, 64, 256, -512);
        scene("Walking on plates", storeys, 32, 5, 112, 256, LEAVE);
        scene("Hopping on plates", storeys, 32, 5, 112, 256, SKIP);
        scene("Rising through plates", storeys, 32, 5, 164, 256, -768);
        scene("Walking on spikes", storeys, 32, 5, 176, 256, LEAVE);
        scene("Flying above the map", shaft, 32, 5, 0, 256, -256);
    }
    routine = SLOPES;
    scene("Over 45-degree hills, 1 px a frame", hills, 32, 5, 180, 256, LEAVE);
    scene("Over 45-degree hills, 4 px a frame", hills, 32, 5, 180, 1024, LEAVE);
    scene("Hopping over those hills", hills, 32, 5, 180, 256, HOP);
    scene("Hopping low over those hills", hills, 32, 5, 180, 256, SKIP);
    scene("Hopping low over them, leftward", hills, 140, 5, 180, -256, SKIP);
    scene("Hopping low over them, 3 px a frame", hills, 32, 5, 180, 768, SKIP);
    scene("Hopping on the spot there", hills, 32, 5, 180, 0, SKIP);
    scene("Bouncing over them", hills, 32, 5, 180, 256, BOUNCE);
    scene("Standing on them", hills, 32, 5, 180, 0, LEAVE);
    scene("Pressed to them", hills, 32, 5, 180, 256, 256);
    scene("Pushing against a wall from a slope", storeys, 218, 0, 24, 256, LEAVE);
    scene("Pushing against it at 3 px a frame", storeys, 218, 0, 24, 768, LEAVE);
    scene("Hopping against it", storeys, 218, 0, 24, 256, HOP);
    scene("Over gentle hills", storeys, 32, 5, 24, 256, LEAVE);
    scene("Hopping low over gentle hills", storeys, 32, 5, 24, 256, SKIP);
    for (size = 8; size <= 32; size += 24) {
        routine = PLATFORM;
        scene("Walking on level ground", shaft, 32, 5, 224 - size, 256, LEAVE);
        scene("Hopping", shaft, 32, 5, 224 - size, 256, HOP);
        routine = SLOPES;
        scene("Over 45-degree hills", hills, 32, 5, 196 - size, 256, LEAVE);
        scene("Hopping low over those hills", hills, 32, 5, 196 - size, 256, SKIP);
    }
    size = 16;
    routine = TOP_DOWN;
    scene("Top-down, at rest", shaft, 32, 5, 0, 0, 0);
    scene("Top-down, across", shaft, 32, 5, 0, 256, 0);
    scene("Top-down, down", shaft, 32, 5, 0, 0, 256);
    scene("Top-down, along a wall", shaft, 224, 0, 0, 256, 256);
    scene("Top-down, along a floor", shaft, 32, 5, 208, 256, 256);
    scene("Top-down, along a ceiling", storeys, 32, 5, 64, 256, -256);
    scene("Top-down, diagonally", shaft, 32, 5, 0, 256, 256);
}

#define TIME_CALLS(name, call)                                                                     \
    for (i = 0; i < CALLS; i++) {                                                                  \
        MONITOR_START();                                                                           \
        call;                                                                                      \
        MONITOR_STOP();                                                                            \
    }                                                                                              \
    send_text(name);                                                                               \
    end_row(CALLS, 0, handles[CALLS - 1])

int main(void)
{
    u16 i;

    handles[CALLS - 1] = 0;
    TIME_CALLS("The markers", (void)i);
    in_ram = 0;
    size = 16;
    load(shaft);
    send_text("An empty pool");
    time_passes(0);
    routine = NOTHING;
    scene("An empty callback", shaft, 32, 5, 208, 0, LEAVE);
    scene("Far beside the screen", shaft, 400, 5, 208, 0, LEAVE);
    scene("Far below the screen", shaft, 32, 5, 400, 0, LEAVE);
    for (in_ram = 0; in_ram < 2; in_ram++) scenes();

    objInitEngine();
    TIME_CALLS("objNew of one type", handles[i] = objNew(0, i, 0));
    objInitEngine();
    TIME_CALLS("objNew of eight types", handles[i] = objNew((u8)(i & 7U), i, 0));
    TIME_CALLS("objGetPointer", objGetPointer(handles[i]));
    TIME_CALLS("objCollidObj", objCollidObj(i, 0));
    TIME_CALLS("objKill, then objNew", (objKill(handles[i]), handles[i] = objNew(0, i, 0)));
    TIME_CALLS("objKill", objKill(handles[i]));
    return 0;
}
