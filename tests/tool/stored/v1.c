/* Made by thud from v1.level. Do not edit. */
#ifndef THUD_GENERATED_V1_H
#define THUD_GENERATED_V1_H

#include "thud/level.h"
#include "thud/spawn.h"

THUD_BEGIN_C

#if !THUD_CAN_READ(16, 8, THUD_LAYOUT_WORDS)
#error "v1 needs THUD_CELL_W=16 THUD_CELL_H=8 THUD_LAYOUT=THUD_LAYOUT_WORDS"
#endif
#if !THUD_SLOPES
#error "v1 has slopes, and needs THUD_SLOPES=1"
#endif

#define V1_COLS 16
#define V1_ROWS 2
#define V1_WIDTH 256
#define V1_HEIGHT 16
#define V1_SPAWN_COUNT 2

#define V1_KIND_MUD 30

#define V1_TYPE_BAT 0
#define V1_TYPE_HERO 1

extern const ThudLevel v1;
extern const ThudSpawn v1_spawns[];

THUD_END_C

#endif

static const ThudU16 v1_cells[] = {
    0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,
    16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,0,
};

static const ThudTrait v1_traits[] = {
    THUD_STANDARD_TRAITS,
    0x400F, /* solid+user1 */
};

const ThudLevel v1 = THUD_LEVEL_V1(
    v1_cells, v1_traits, 0, 0,
    16, 2, 31, 0x03FF, 0x0400, 0x0800, 16, 8, THUD_LAYOUT_WORDS, 0, 8, 3);

/* x, y, w, h, arg0, arg1, type, flips */
const ThudSpawn v1_spawns[] = {
    THUD_SPAWN_V1(4, 2, 12, 14, 0, 0, 1, 0),
    THUD_SPAWN_V1(40, -8, 0, 0, 3, -300, 0, 1),
};
