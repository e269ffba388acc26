/* Made by thud from source.txt. Do not edit. */
#ifndef THUD_GENERATED_CAVE_H
#define THUD_GENERATED_CAVE_H

#include "thud/level.h"
#include "thud/spawn.h"

THUD_BEGIN_C

#if !THUD_CAN_READ(8, 8, THUD_LAYOUT_BYTES)
#error "cave needs THUD_CELL_W=8 THUD_CELL_H=8 THUD_LAYOUT=THUD_LAYOUT_BYTES"
#endif
#if !THUD_SLOPES
#error "cave has slopes, and needs THUD_SLOPES=1"
#endif

#define CAVE_COLS 32
#define CAVE_ROWS 6
#define CAVE_WIDTH 256
#define CAVE_HEIGHT 48
#define CAVE_SPAWN_COUNT 2

#define CAVE_KIND_MUD 30
#define CAVE_KIND_FOG 31

#define CAVE_TYPE_BAT 0
#define CAVE_TYPE_HERO 1

extern const ThudLevel cave;
extern const ThudSpawn cave_spawns[];

THUD_END_C

#endif

static const ThudU8 cave_cells[] = {
    1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,
    1,0,0,0,0,0,22,22,0,0,0,0,0,0,0,2,2,2,2,5,0,0,0,0,31,31,0,0,0,0,0,1,
    1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,1,
    1,0,0,0,0,0,0,0,0,0,9,1,1,10,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,1,
    1,0,0,0,0,0,0,0,0,9,1,1,1,1,10,0,0,0,0,4,0,0,11,13,1,14,12,0,0,26,26,1,
    1,1,1,1,30,30,30,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
};

static const ThudTrait cave_traits[] = {
    THUD_STANDARD_TRAITS,
    0x400F, /* solid+user1 */
    0x8400, /* water+user2 */
};

const ThudLevel cave = THUD_LEVEL_V1(
    cave_cells, cave_traits, 0, 0,
    32, 6, 32, 0x03FF, 0x0400, 0x0800, 8, 8, THUD_LAYOUT_BYTES, 0, 4, 0);

/* x, y, w, h, arg0, arg1, type, flips */
const ThudSpawn cave_spawns[] = {
    THUD_SPAWN_V1(8, 26, 12, 14, 0, 0, 1, 0),
    THUD_SPAWN_V1(80, 8, 0, 0, 3, -3, 0, 1),
};
