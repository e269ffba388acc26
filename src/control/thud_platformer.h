/* The parts of the platformer. An update is thud_platformer_begin(), which reads the buttons, and
 * then thud_platformer_step(); the moves of moves.h work between the two. */
#ifndef THUD_PRIVATE_PLATFORMER_H
#define THUD_PRIVATE_PLATFORMER_H

#include "thud/platformer.h"
#include "thud_puppet.h"

#define THUD_BUTTONS_X (THUD_BUTTON_LEFT | THUD_BUTTON_RIGHT)
#define THUD_BUTTONS_Y (THUD_BUTTON_UP | THUD_BUTTON_DOWN)

/* A frame's events so far, and the parts of it that are still to do. */
typedef ThudU8 ThudPlan;
#define THUD_STEP_MOVE 0x20
#define THUD_STEP_FALL 0x40
#define THUD_STEP_RUN 0x80
#define THUD_STEP_ALL (THUD_STEP_RUN | THUD_STEP_FALL | THUD_STEP_MOVE)

/* Jumps, drops and climbs. A frame on a ladder has no parts left. */
ThudPlan thud_platformer_begin(ThudPlatformer THUD_FAR *hero, ThudButtons buttons) THUD_HOT;

/* Does the parts. After THUD_STEP_MOVE it returns the plan's events with its own. */
ThudEvents thud_platformer_step(ThudPlatformer THUD_FAR *hero, ThudPlan plan) THUD_HOT;

/* The rest of thud_platformer_begin(), when there is a jump waiting, a timer running, or a ladder
 * in hand or in reach. */
ThudPlan thud_platformer_busy(ThudPlatformer THUD_FAR *hero);

/* Leaves a ladder or the ground. */
void thud_platformer_let_go(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL;

/* After a move that was blocked on top: eases the head round a corner and finishes the rise, or
 * else ends it. */
void thud_platformer_bump(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL;

/* The trait at a pixel, with no shape if the body passes it. */
ThudTrait thud_platformer_trait(const ThudPlatformer THUD_FAR *hero, ThudS16 x, ThudS16 y);

/* Looks along the pixels at y, from x for the body's width, for a cell whose trait has any of
 * `bits`. Returns the x of the first such cell's left edge, or THUD_NOWHERE. */
#define THUD_NOWHERE 32767
ThudS16 thud_platformer_find(const ThudPlatformer THUD_FAR *hero, ThudS16 x, ThudS16 y,
                             ThudTrait bits);

#define THUD_RUNG THUD_TRAIT(0, THUD_ZONE_LADDER)
#define THUD_FEET(box) ((ThudS16)((box)->y + (ThudS16)(box)->h)) /* the pixels just under it */
#define THUD_CELL_LEFT(map, x) ((ThudS16)((x) - (ThudS16)THUD_IN_COL(map, x)))

/* How many columns or rows a span touches. */
#define THUD_COLS_OF(map, x, w)                                                                    \
    ((ThudU8)((((ThudU16)THUD_IN_COL(map, x) + (w)-1U) >> THUD_SHIFT_X(map)) + 1U))
#define THUD_ROWS_OF(map, y, h)                                                                    \
    ((ThudU8)((((ThudU16)THUD_IN_ROW(map, y) + (h)-1U) >> THUD_SHIFT_Y(map)) + 1U))

/* Enough of a map's revision to tell whether it was edited since the last frame. */
#if THUD_EDITS
#define THUD_LOW_REVISION(map) ((ThudU8)(map)->revision)
#else
#define THUD_LOW_REVISION(map) 0
#endif

/* Something that moves the hero further than this between two updates has teleported it. */
#define THUD_FURTHEST_CARRY 16

/* Sinks a pixel through the one-way floors under it, if there is nothing else. */
ThudBool thud_platformer_drop(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL;

#if THUD_LADDERS
/* Takes hold of a ladder that up or down reaches. */
void thud_platformer_grab(ThudPlatformer THUD_FAR *hero, ThudSides way) THUD_FOR_KERNEL;

/* A frame on a ladder; `way` is THUD_TOP, THUD_BOTTOM or 0. */
ThudPlan thud_platformer_climb(ThudPlatformer THUD_FAR *hero, ThudSides way) THUD_FOR_KERNEL;

/* These make a floor of a ladder's top that has no shape: after something else has moved the hero,
 * after its own move, and in place of the move of a hero that is perched on one. */
void thud_platformer_carried(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL;
void thud_platformer_catch(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL;
ThudSides thud_platformer_perch(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL;
#endif

/* A hero on a slope overlaps the hill, and an edit can turn that into a wall. */
#define THUD_HILLS_CHANGE (THUD_SLOPES && THUD_EDITS)
#if THUD_HILLS_CHANGE
void thud_platformer_free(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL;
#endif

#endif
