/* Made by thud from source.txt. Do not edit. */
#ifndef THUD_GENERATED_BLOCKS_H
#define THUD_GENERATED_BLOCKS_H

#include "thud/level.h"
#include "thud/spawn.h"

THUD_BEGIN_C

#if !THUD_CAN_READ(8, 8, THUD_LAYOUT_METATILES)
#error "blocks needs THUD_CELL_W=8 THUD_CELL_H=8 THUD_LAYOUT=THUD_LAYOUT_METATILES"
#endif
#if !THUD_SLOPES
#error "blocks has slopes, and needs THUD_SLOPES=1"
#endif

#define BLOCKS_COLS 32
#define BLOCKS_ROWS 6
#define BLOCKS_WIDTH 256
#define BLOCKS_HEIGHT 48
#define BLOCKS_SPAWN_COUNT 2

#define BLOCKS_KIND_MUD 30
#define BLOCKS_KIND_FOG 31

#define BLOCKS_TYPE_BAT 0
#define BLOCKS_TYPE_HERO 1

extern const ThudLevel blocks;
extern const ThudSpawn blocks_spawns[];

THUD_END_C

#endif

static const ThudU8 blocks_cells[] = {
    0,1,1,2,1,1,1,3,4,5,1,1,6,1,1,7,
    0,1,1,1,1,8,9,1,1,10,1,1,1,1,1,7,
    11,12,13,14,15,16,16,17,12,18,12,19,20,21,22,23,
};

static const ThudTrait blocks_traits[] = {
    THUD_STANDARD_TRAITS,
    0x400F, /* solid+user1 */
    0x8400, /* water+user2 */
};

static const ThudU8 blocks_metatiles[] = {
    1, 0, 1, 0,
    0, 0, 0, 0,
    0, 0, 22, 22,
    0, 0, 0, 2,
    0, 0, 2, 2,
    0, 0, 2, 5,
    0, 0, 31, 31,
    0, 1, 0, 1,
    0, 0, 9, 1,
    0, 0, 1, 10,
    0, 4, 0, 4,
    1, 0, 1, 1,
    0, 0, 1, 1,
    0, 0, 30, 30,
    0, 0, 30, 1,
    0, 9, 1, 1,
    1, 1, 1, 1,
    10, 0, 1, 1,
    0, 4, 1, 1,
    11, 13, 1, 1,
    1, 14, 1, 1,
    12, 0, 1, 1,
    0, 26, 1, 1,
    26, 1, 1, 1,
};

const ThudLevel blocks = THUD_LEVEL_V1(
    blocks_cells, blocks_traits, blocks_metatiles, 0,
    32, 6, 32, 0x03FF, 0x0400, 0x0800, 8, 8, THUD_LAYOUT_METATILES, 0, 4, 0);

/* x, y, w, h, arg0, arg1, type, flips */
const ThudSpawn blocks_spawns[] = {
    THUD_SPAWN_V1(8, 26, 12, 14, 0, 0, 1, 0),
    THUD_SPAWN_V1(80, 8, 0, 0, 3, -3, 0, 1),
};
