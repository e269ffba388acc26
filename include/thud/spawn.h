/* Where a level's objects start. `thud convert` writes the table, sorted by x and then y. */
#ifndef THUD_SPAWN_H
#define THUD_SPAWN_H

#include "thud/fixed.h"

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

/* The values of objects' properties. The generated header has a structure for each class, and a
 * macro such as CAVE_DOOR_OF() that finds a spawn's. docs/properties.md has the types. */

typedef struct ThudPosition {
    ThudS16 x, y; /* pixels */
} ThudPosition;

/* One corner of a path (path.h). */
typedef struct ThudWaypoint {
    ThudS16 x, y;   /* where the top-left pixel of the spawn goes */
    ThudU16 length; /* pixels in a straight line to the next, or from the last to the first */
} ThudWaypoint;

#define THUD_PATH_BACK_AND_FORTH 0
#define THUD_PATH_LOOP 1
#define THUD_PATH_ONCE 2

/* Another object. */
typedef struct ThudRef {
    ThudU16 spawn; /* an index into its room's spawns, or THUD_NO_SPAWN */
    ThudU16 room;  /* 0 in a level that is not part of a world */
} ThudRef;

#define THUD_NO_SPAWN 0xFFFFU
#define THUD_NO_ROOM 255
#define THUD_NO_CHOICE 255 /* an enum that was not set */

/* Private: where each spawn's properties are. */
typedef struct ThudFields {
    const ThudSpawn THUD_ROM *spawns;
    const ThudU16 THUD_ROM *offsets; /* bytes into records, for each spawn */
    const void THUD_ROM *records;
    ThudU16 count;
} ThudFields;

#define THUD_FIELDS_V1(spawns, offsets, records, count)                                            \
    {                                                                                              \
        spawns, offsets, records, count                                                            \
    }

/* Finds a spawn's properties, for the generated macros. Returns null if the spawn is null or of
 * another type. It searches, so keep the answer instead of asking in each frame. */
const void THUD_ROM *thud_spawn_fields(const ThudFields THUD_ROM *fields,
                                       const ThudSpawn THUD_ROM *spawn, ThudU8 type);

THUD_END_C

#endif
