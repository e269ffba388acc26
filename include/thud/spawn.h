/* Where a level's objects start. `thud convert` writes the table, sorted by x and then y. */
#ifndef THUD_SPAWN_H
#define THUD_SPAWN_H

#include "thud/base.h"

THUD_BEGIN_C

typedef struct ThudSpawn {
    ThudS16 x, y;   /* top-left pixel, as the editor shows it */
    ThudU16 w, h;   /* pixels; 0 for a point */
    ThudS16 arg[2]; /* the game's own: the object's properties arg0 and arg1, or minx and maxx */
    ThudU8 type;    /* an index into the game's table of types */
    ThudFlips flips;
} ThudSpawn;

/* The initialiser that generated C uses, version 1. Its arguments never change. */
#define THUD_SPAWN_V1(x, y, w, h, arg0, arg1, type, flips)                                         \
    {                                                                                              \
        x, y, w, h, {arg0, arg1}, type, flips                                                      \
    }

THUD_END_C

#endif
