/* Made by thud from source.txt. Do not edit. */
#ifndef THUD_GENERATED_BANKED_H
#define THUD_GENERATED_BANKED_H

#include "thud/level.h"
#include "thud/spawn.h"

THUD_BEGIN_C

#if !THUD_CAN_READ(8, 8, THUD_LAYOUT_BYTES)
#error "banked needs THUD_CELL_W=8 THUD_CELL_H=8 THUD_LAYOUT=THUD_LAYOUT_BYTES"
#endif
#if !THUD_SLOPES
#error "banked has slopes, and needs THUD_SLOPES=1"
#endif
#if !THUD_BANKS
#error "banked is banked, and needs THUD_BANKS=1"
#endif
#if defined(__SDCC) && !defined(__SDCC_sm83) && !defined(THUD_BANK_SWITCH)
#error "banked is banked, and needs THUD_BANK_NOW() and THUD_BANK_SWITCH(bank)"
#endif

#define BANKED_COLS 32
#define BANKED_ROWS 6
#define BANKED_WIDTH 256
#define BANKED_HEIGHT 48
#define BANKED_SPAWN_COUNT 2

#define BANKED_KIND_MUD 30
#define BANKED_KIND_FOG 31

#define BANKED_TYPE_BAT 0
#define BANKED_TYPE_HERO 1

extern const ThudLevel banked;
extern const ThudSpawn banked_spawns[];

THUD_END_C

#endif
