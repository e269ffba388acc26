/* Field offsets for the kernels of the object pool. */
#ifndef THUD_OBJECTS_SM83_H
#define THUD_OBJECTS_SM83_H

#include "thud_fields_sm83.h"
#include "thud_objects.h"

OFFSET(OBJECT_NEXT, ThudObject, next);
OFFSET(OBJECT_AWAY, ThudObject, away);
OFFSET(OBJECT_FLAGS, ThudObject, flags);
OFFSET(OBJECT_MOTION, ThudObject, motion);
OFFSET(OBJECT_RULES, ThudObject, rules);
OFFSET(OBJECT_BLOCKED, ThudObject, blocked);
OFFSET(OBJECT_SPAWN, ThudObject, spawn);
OFFSET(OBJECT_TYPE, ThudObject, type);
OFFSET(OBJECT_ACTOR, ThudObject, actor);
OFFSET(OBJECT_GENERATION, ThudObject, generation);
OFFSET(OBJECT_MARK, ThudObject, mark);
OFFSET(OBJECT_NEXT_VACANT, ThudObject, next_vacant);
FIRST_FIELD(ThudObject, body);
FOLLOWS(ThudObject, away, next);
FOLLOWS(ThudObject, flags, away);
FOLLOWS(ThudObject, motion, flags);
OFFSET(OBJECT_WAY, ThudObject, way);
OFFSET(OBJECT_CAP_LOW, ThudObject, cap_low);
OFFSET(OBJECT_UPDATE, ThudObject, update);
OFFSET(OBJECT_DRAW, ThudObject, draw);
FOLLOWS(ThudObject, way, motion);
FOLLOWS(ThudObject, gravity_low, way);
FOLLOWS(ThudObject, cap_high, gravity_low);
FOLLOWS(ThudObject, gravity_high, cap_high);
FOLLOWS(ThudObject, cap_low, gravity_high);
FOLLOWS(ThudObject, blocked, rules);
FOLLOWS(ThudObject, update, blocked);
FOLLOWS(ThudObject, draw, update);
FOLLOWS(ThudObject, mark, spawn);
FOLLOWS(ThudObject, generation, body);
FOLLOWS(ThudObject, slot, generation);
FOLLOWS(ThudObject, next, slot);

OFFSET(TYPE_DRAW, ThudType, draw);
OFFSET(TYPE_GONE, ThudType, gone);
OFFSET(TYPE_AWAY, ThudType, away);
OFFSET(TYPE_MOTION, ThudType, motion);
OFFSET(TYPE_ROLE, ThudType, role);
OFFSET(TYPE_GRAVITY, ThudType, gravity);
OFFSET(TYPE_FRICTION, ThudType, friction);
FIRST_FIELD(ThudType, init);
FOLLOWS(ThudType, update, init);
FOLLOWS(ThudType, draw, update);
FOLLOWS(ThudType, gone, draw);
FOLLOWS(ThudType, hitbox, away);
FOLLOWS(ThudType, motion, hitbox);
FOLLOWS(ThudType, role, motion);
FOLLOWS(ThudType, gravity, role);
FOLLOWS(ThudType, max_fall, gravity);
FOLLOWS(ThudType, friction, max_fall);

OFFSET(POOL_COUNT, ThudObjects, count);
OFFSET(POOL_MARGIN, ThudObjects, margin);
OFFSET(POOL_CAPACITY, ThudObjects, capacity);
OFFSET(POOL_ROOM, ThudObjects, room);
OFFSET(POOL_TYPE_COUNT, ThudObjects, type_count);
OFFSET(POOL_NEWBORN, ThudObjects, newborn);
OFFSET(POOL_PASS, ThudObjects, pass);
OFFSET(POOL_SPAWN_NEAR, ThudObjects, spawn_near);
OFFSET(POOL_OVER_SEAM, ThudObjects, over_seam);
OFFSET(POOL_SPAWNER, ThudObjects, spawner);
OFFSET(POOL_LAST, ThudObjects, last);
OFFSET(POOL_VACANT, ThudObjects, vacant);
OFFSET(POOL_SIZE, ThudObjects, size);
OFFSET(POOL_TYPES, ThudObjects, types);
OFFSET(POOL_SOLIDS, ThudObjects, solids);
OFFSET(POOL_SOLID_CALLS, ThudObjects, solid_calls);
OFFSET(POOL_PAIRS, ThudObjects, pairs);
OFFSET(POOL_FIT_PAIRS, ThudObjects, fit_pairs);
FIRST_FIELD(ThudObjects, first);
FOLLOWS(ThudObjects, margin, count);
FOLLOWS(ThudObjects, draw_margin, margin);
FOLLOWS(ThudObjects, pass, newborn);
FOLLOWS(ThudObjects, map, pass);
FOLLOWS(ThudObjects, view, map);
FOLLOWS(ThudObjects, size, room);
OFFSET(PASS_WINDOW, ThudPass, window);
OFFSET(PASS_MAP, ThudPass, map);
OFFSET(PASS_POOL, ThudPass, pool);
FIRST_FIELD(ThudPass, current);
FIRST_FIELD(ThudObjectSolidCalls, move);
FOLLOWS(ThudObjectSolidCalls, add, move);
FOLLOWS(ThudObjectSolidCalls, remove, add);

FIRST_FIELD(ThudSpawn, x);
FOLLOWS(ThudSpawn, y, x);
FOLLOWS(ThudSpawn, w, y);
FOLLOWS(ThudSpawn, h, w);

/* An object keeps a copy of what the passes need from its type. Its `way` is THUD_MOTION_STOP if
 * the copy is all that they need, and otherwise has these bits, so that one comparison with its
 * motion finds a plain walker. A type in RAM may change, so its copy is always stale, and its
 * `draw` is the routine that reads the type. */
#define WAY_HEAVY 4 /* its gravity is a pixel or more */
#define WAY_AMONG_SOLIDS 5
#define WAY_FRICTION 6
#define WAY_STALE 7

/* Flags, as bit numbers. */
#define ALIVE 0
#define AWAKE 1
#define FROZEN 2
#define HELD 3
#define MET 4
#define AREA 5
#define ACTOR 7
_Static_assert(THUD_OBJECT_ALIVE == 1 << ALIVE && THUD_OBJECT_AWAKE == 1 << AWAKE &&
                   THUD_OBJECT_FROZEN == 1 << FROZEN && THUD_OBJECT_HELD == 1 << HELD &&
                   THUD_OBJECT_MET == 1 << MET && THUD_OBJECT_AREA == 1 << AREA &&
                   THUD_OBJECT_ACTOR == 1 << ACTOR,
               "flags");

#endif
