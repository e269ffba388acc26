/* Solids that move: lifts, doors and crates, and the bodies that meet them.
 *
 * An actor is a body that has joined a set of solids in some role. Actors move through
 * thud_actor_move() and not thud_move(), in any order. Two of them collide when either one stops
 * the other, and only on crossing a face: actors that already overlap can part freely.
 * docs/solids.md has the rules. */
#ifndef THUD_SOLIDS_H
#define THUD_SOLIDS_H

#include "thud/body.h"

THUD_BEGIN_C

/* A role is the sides of other actors that this one stops (THUD_SOLID, or THUD_BOTTOM for a one-way
 * floor), with any of these flags. */
typedef ThudU8 ThudRole;
#define THUD_DRIVEN 0x10   /* nothing stops it, not even the map: it pushes, and then crushes */
#define THUD_CARRIES 0x20  /* takes along what stands on it; for side views */
#define THUD_PUSHES 0x40   /* moves pushable actors by walking into them */
#define THUD_PUSHABLE 0x80 /* only sideways if it carries, and otherwise any way */

/* The usual roles. None is 0. */
#define THUD_ROLE_RIDER THUD_CARRIES /* stops nothing, so it has nothing to carry */
#define THUD_ROLE_PUSHER THUD_PUSHES
#define THUD_ROLE_LIFT (THUD_SOLID | THUD_DRIVEN | THUD_CARRIES)
#define THUD_ROLE_ONE_WAY_LIFT (THUD_BOTTOM | THUD_DRIVEN | THUD_CARRIES)
#define THUD_ROLE_CRATE (THUD_SOLID | THUD_PUSHABLE | THUD_CARRIES)
#define THUD_ROLE_WALL (THUD_SOLID | THUD_DRIVEN)    /* top-down: a door, a moving wall */
#define THUD_ROLE_BLOCK (THUD_SOLID | THUD_PUSHABLE) /* top-down: a crate */

/* This comes first because t900cc finds no fields through a pointer to a later structure. */
typedef struct ThudSolids {
    struct ThudActor THUD_FAR *first; /* private: those that stop something come first */
    const ThudMap *map;               /* read-only */

    /* Private. */
    ThudU8 skirt, widest;
} ThudSolids;

typedef struct ThudActor {
    struct ThudActor THUD_FAR *next; /* private */
    ThudBody THUD_FAR *body;         /* read-only */
    ThudRole role;                   /* read-only */
    ThudSides crushed; /* the sides that had no room when a driven solid moved into this actor. They
                          stay set until the game clears them. */

    /* Private. */
    ThudSolids *solids;
    struct ThudActor THUD_FAR *next_moving;
    ThudU8 owed, moved, marks;
} ThudActor;

/* An empty set, whose actors move through `map`. */
void thud_solids_init(ThudSolids *solids, const ThudMap *map);

/* The actor and the body must stay where they are in memory until the actor is removed. To change a
 * role, remove the actor and add it again. */
void thud_actor_add(ThudActor THUD_FAR *actor, ThudSolids *solids, ThudBody THUD_FAR *body,
                    ThudRole role);
void thud_actor_remove(ThudActor THUD_FAR *actor);

/* thud_move() and thud_move_by() among the solids, carrying and pushing as the role says. They
 * return the sides that were blocked, which for a driven actor is none. thud_blocker() does not
 * apply: ask thud_actor_touching(), and then thud_touching(). */
ThudSides thud_actor_move(ThudActor THUD_FAR *actor);
ThudSides thud_actor_move_by(ThudActor THUD_FAR *actor, ThudS16 dx, ThudS16 dy);

/* An actor that is flush against one side of this one and collides with it there, or null.
 * THUD_BOTTOM gives what it stands on. */
ThudActor THUD_FAR *thud_actor_touching(const ThudActor THUD_FAR *actor, ThudSides side);

/* thud_drop(), through one-way actors as well as one-way cells. */
ThudBool thud_actor_drop(ThudActor THUD_FAR *actor);

/* thud_resize() among the solids. It also returns zero, and changes nothing, if the box would grow
 * into a solid actor, or a solid one into any actor that it stops. A driven actor ignores the map.
 */
ThudBool thud_actor_resize(ThudActor THUD_FAR *actor, ThudU8 w, ThudU8 h, ThudSides anchor);

/* Push a box back into an area that is at least its size, as the edges of a scrolling screen do.
 * They return the sides that had no room, which is a crush: the box stays flush with the wall. */
ThudSides thud_confine(ThudBody THUD_FAR *body, const ThudMap *map, const ThudRect THUD_FAR *area);
ThudSides thud_actor_confine(ThudActor THUD_FAR *actor, const ThudRect THUD_FAR *area);

THUD_END_C

#endif
