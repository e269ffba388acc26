/* Field offsets for the kernels of solids, objects and controllers. A variable at an absolute
 * address takes no memory, and gives the assembler a symbol that follows the C structure. */
#ifndef THUD_FIELDS_SM83_H
#define THUD_FIELDS_SM83_H

#include "thud_actor.h"

#define OFFSET_OF(type, field) __builtin_offsetof(type, field)
#define OFFSET(name, type, field) static __at(OFFSET_OF(type, field)) char name

/* For code that steps from one field to the next. */
#define FIRST_FIELD(type, field) _Static_assert(OFFSET_OF(type, field) == 0, #field)
#define FOLLOWS(type, field, before)                                                               \
    _Static_assert(OFFSET_OF(type, field) == OFFSET_OF(type, before) + sizeof((type *)0)->before,  \
                   #field)

OFFSET(BODY_SEEN, ThudBody, seen);
OFFSET(BODY_STATE, ThudBody, state);
OFFSET(BODY_FX, ThudBody, fx);
OFFSET(BODY_FY, ThudBody, fy);
OFFSET(BODY_VX, ThudBody, vx);
OFFSET(BODY_VY, ThudBody, vy);
OFFSET(BODY_X, ThudBody, box);
OFFSET(BODY_ZONES, ThudBody, zones);
OFFSET(BODY_PASSES, ThudBody, passes);
OFFSET(BODY_LEDGES, ThudBody, ledges);
/* clang-format off */
#define _BODY_Y _BODY_X+2
#define _BODY_W _BODY_X+4
#define _BODY_H _BODY_X+5
/* clang-format on */
FIRST_FIELD(ThudBox, x);
FOLLOWS(ThudBox, y, x);
FOLLOWS(ThudBox, w, y);
FOLLOWS(ThudBox, h, w);

OFFSET(ACTOR_BODY, ThudActor, body);
OFFSET(ACTOR_ROLE, ThudActor, role);
OFFSET(ACTOR_CRUSHED, ThudActor, crushed);
OFFSET(ACTOR_SOLIDS, ThudActor, solids);
OFFSET(ACTOR_NEXT_MOVING, ThudActor, next_moving);
OFFSET(ACTOR_OWED, ThudActor, owed);
OFFSET(ACTOR_MOVED, ThudActor, moved);
OFFSET(ACTOR_MARKS, ThudActor, marks);
FIRST_FIELD(ThudActor, next);
FOLLOWS(ThudActor, body, next);
FOLLOWS(ThudActor, role, body);
FOLLOWS(ThudActor, crushed, role);
FOLLOWS(ThudActor, owed, next_moving);
FOLLOWS(ThudActor, moved, owed);
FOLLOWS(ThudActor, marks, moved);
FIRST_FIELD(ThudSolids, first);
FOLLOWS(ThudSolids, map, first);
FOLLOWS(ThudSolids, skirt, map);

#endif
