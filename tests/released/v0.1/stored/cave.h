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
