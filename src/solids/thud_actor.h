/* What the files of the solids share. */
#ifndef THUD_ACTOR_H
#define THUD_ACTOR_H

#include "thud/solids.h"
#include "thud_mover.h"

#define THUD_BACK_SIDES (THUD_LEFT | THUD_TOP)
#define THUD_OPPOSITE(side) ((ThudSides)((side)&THUD_BACK_SIDES ? (side) << 1 : (side) >> 1))
#define THUD_X_SIDE(velocity) ((ThudSides)((velocity) < 0 ? THUD_LEFT : THUD_RIGHT))
#define THUD_Y_SIDE(velocity) ((ThudSides)((velocity) < 0 ? THUD_TOP : THUD_BOTTOM))

/* actor->marks, which are all clear between shoves. */
#define THUD_LISTED 1
#define THUD_STUCK 2
#define THUD_RIDING 4  /* on the actor that is about to slide */
#define THUD_SINKING 8 /* on one that a slope has just lowered */
#define THUD_WARY 16   /* it stops at ledges, except while another moves it */

#define THUD_CARRIER(actor)                                                                        \
    (((actor)->role & (THUD_CARRIES | THUD_BOTTOM)) == (THUD_CARRIES | THUD_BOTTOM))

/* A slope climbs at most 2 to this power for each pixel across. */
#if !THUD_CELL_W
#define THUD_STEEPNESS(map)                                                                        \
    (THUD_SHIFT_Y(map) > THUD_SHIFT_X(map) ? (ThudS16)THUD_SHIFT_Y(map) - THUD_SHIFT_X(map) : 0)
#elif THUD_CELL_H > THUD_CELL_W
#define THUD_STEEPNESS(map) (THUD_SHIFT_Y(map) - THUD_SHIFT_X(map))
#else
#define THUD_STEEPNESS(map) 0
#endif

/* What thud_actor_step() did. */
#define THUD_NO_SLOPE 0 /* and nothing has changed */
#define THUD_STEPPED 1
#define THUD_STOPPED 2

/* The longest move that one velocity holds. */
#define THUD_LONGEST_LEG 127

/* Adds the velocity on a side's axis to the fraction, as the mover does, and returns the whole
 * pixels that are due toward that side. The velocity points that way. */
ThudU8 thud_body_stride(ThudBody THUD_FAR *body, ThudSides side);

/* Moves the box toward a side, whatever is there. */
void thud_body_glide(ThudBody THUD_FAR *body, ThudSides side, ThudU8 distance);

/* Both of those, on both axes. */
void thud_body_fly(ThudBody THUD_FAR *body);

/* Moves up to THUD_LONGEST_LEG pixels through the map, or with 0 only presses on the side, leaving
 * the velocity and fractions alone. Returns `side` if it was blocked. */
ThudSides thud_body_slide(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                          ThudU8 distance);

/* The most whole pixels that a velocity can move a body. */
#define THUD_REACH(velocity)                                                                       \
    ((ThudU8)(((ThudU16)((velocity) < 0 ? ~(velocity) : (velocity)) >> 8) + 1U))

/* The actor that is close enough to matter if this one moves at the velocity of `pace`, which is
 * left out, and is this one or else its lift. Null if there is none, and this one if several. */
ThudActor THUD_FAR *thud_actor_neighbour(ThudActor THUD_FAR *actor, const ThudActor THUD_FAR *pace);

/* The pixels between an actor and another that is in line with it on that side, or else 0x8000 or
 * more. Sideways, in line is within solids->skirt. */
ThudU16 thud_actor_gap(const ThudActor THUD_FAR *actor, const ThudActor THUD_FAR *other,
                       ThudSides side);

typedef struct ThudLook {
    ThudSides side;           /* in */
    ThudU8 gap;               /* in: pixels to look; out: those that are free */
    ThudActor THUD_FAR *from; /* in: the first actor to consider, or null for none */
} ThudLook;

/* The nearest actor that this one may collide with, the earliest if several are; or null. Among
 * slopes thud_actor_meets() has the last word, and a look sideways also finds those that are up to
 * solids->skirt pixels above or below. */
ThudActor THUD_FAR *thud_actor_ahead(const ThudActor THUD_FAR *actor, ThudLook *look);

/* The next actor after `after`, or the first if that is null, that thud_actor_touching() could
 * return. */
ThudActor THUD_FAR *thud_actor_next_touching(const ThudActor THUD_FAR *actor, ThudSides side,
                                             const ThudActor THUD_FAR *after);

/* Moves an actor toward a side, with all that it pushes and carries. A distance of 0 only presses.
 * Returns `side` if it was blocked. */
ThudSides thud_actor_shove(ThudActor THUD_FAR *actor, ThudSides side, ThudU8 distance);

#if THUD_SLOPES
/* Whether two actors collide, once thud_actor_ahead() has found them flush on that side. */
ThudBool thud_actor_meets(const ThudActor THUD_FAR *actor, ThudSides side,
                          const ThudActor THUD_FAR *other) THUD_FOR_KERNEL;

/* Whether the middle of the feet or of the head could meet a slope in a move sideways. */
ThudBool thud_actor_slope_ahead(const ThudActor THUD_FAR *actor, ThudU8 way,
                                ThudU8 distance) THUD_FOR_KERNEL;

/* The first pixel of a move sideways, if a slope lies within `distance`; 0 only presses. No actor
 * is in the way on the level. `way` is the side, with THUD_DRIVEN if the move is forced. */
ThudU8 thud_actor_step(ThudActor THUD_FAR *actor, ThudU8 way, ThudU8 distance) THUD_FOR_KERNEL;

/* Makes solids->skirt enough for an actor that is new or has grown. */
void thud_actor_fit_skirt(const ThudActor THUD_FAR *actor);
#endif

/* Whether a box lies within a rectangle that is at least its size. */
#define THUD_CONFINED(box, area)                                                                   \
    ((ThudU16)((ThudU16)(box)->x - (ThudU16)(area)->x) <= (ThudU16)((area)->w - (box)->w) &&       \
     (ThudU16)((ThudU16)(box)->y - (ThudU16)(area)->y) <= (ThudU16)((area)->h - (box)->h))

/* How far a span must move to lie within another that is at least as long. */
ThudS16 thud_overhang(ThudS16 start, ThudU8 size, ThudS16 area_start, ThudU16 area_size);

#endif
