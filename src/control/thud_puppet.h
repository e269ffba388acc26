/* How a controller moves its body, whether or not that is an actor. */
#ifndef THUD_PUPPET_H
#define THUD_PUPPET_H

#include "thud/control.h"
#include "thud_actor.h"

/* Reached through a table so that a game without solids does not link them. */
typedef struct ThudActorCalls {
    ThudSides (*move)(ThudActor THUD_FAR *actor);
    ThudSides (*shove)(ThudActor THUD_FAR *actor, ThudSides side, ThudU8 distance);

    /* Null for a controller that has no use for them. */
    ThudBool (*drop)(ThudActor THUD_FAR *actor);
    ThudActor THUD_FAR *(*touching)(const ThudActor THUD_FAR *actor, ThudSides side);
} ThudActorCalls;

#define THUD_PUPPET_MOVE(puppet)                                                                   \
    ((puppet)->calls ? (puppet)->calls->move((puppet)->actor)                                      \
                     : thud_move((puppet)->body, (puppet)->map))

ThudSides thud_puppet_move(const ThudPuppet THUD_FAR *puppet);

/* Moves by up to THUD_LONGEST_LEG whole pixels, not 0, along X (THUD_X_SIDES) or Y. */
ThudSides thud_puppet_shift(const ThudPuppet THUD_FAR *puppet, ThudSides axis, ThudS16 by);

#endif
