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
