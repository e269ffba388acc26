/* What the files of the top-down controllers share. */
#ifndef THUD_PRIVATE_TOPDOWN_H
#define THUD_PRIVATE_TOPDOWN_H

#include "thud/topdown.h"
#include "thud_puppet.h"

/* The directions that are held, less any two that are opposite. */
extern const ThudSides thud_directions[THUD_ALL_SIDES + 1];
#define THUD_DIRECTIONS(buttons) (thud_directions[(ThudU8)((buttons)&THUD_ALL_SIDES)])

/* The line of pixels just beyond one side of a body, as it slides along that side. */
typedef struct ThudEdge {
    ThudS16 start; /* along the side */
    ThudS16 line;  /* across it */
    ThudU8 length;
    ThudSides side;
} ThudEdge;

/* What puppet.calls points to for a top-down hero that is an actor. */
typedef struct ThudTopdownCalls {
    ThudActorCalls actor;

    /* How far the edge must slide, toward lower coordinates if `back`, to leave the actors in it.
     */
    ThudU16 (*overlap)(const ThudActor THUD_FAR *actor, const ThudEdge *edge, ThudBool back);
} ThudTopdownCalls;

/* The two halves of an update. The first sets the velocity, and returns the one direction that is
 * held, if there is only one. The second moves, and eases that side into a doorway. */
ThudSides thud_topdown_aim(ThudTopdown THUD_FAR *hero, ThudButtons buttons);
ThudSides thud_topdown_go(ThudTopdown THUD_FAR *hero, ThudSides straight);

/* Sets the velocity to `speed` toward each side in `heading`, and otherwise to 0. */
void thud_topdown_point(ThudBody THUD_FAR *body, ThudFix speed, ThudSides heading);

/* Keeps the two axes of a diagonal heading in step, and returns the speed on each. */
ThudFix thud_topdown_go_diagonally(ThudTopdown THUD_FAR *hero, ThudSides heading);

/* What a diagonal of that length, 0 or more, covers on each axis. */
ThudFix thud_topdown_diagonal(ThudFix length);

/* Slides a body that is blocked on a side by one pixel, toward the nearest way through within
 * `allowance`. Returns whether it did. */
ThudBool thud_topdown_nudge(const ThudPuppet THUD_FAR *puppet, ThudSides side, ThudU8 allowance);

#if THUD_SLOPES
/* The hero's move, for which slopes are diagonal walls. */
ThudSides thud_topdown_slide(ThudTopdown THUD_FAR *hero);
#endif

#endif
