/* What the platformer's moves share. thud_moves_update() reaches each through a pointer, which its
 * thud_moves_use_ function sets, so that a game links only those that it turns on. */
#ifndef THUD_PRIVATE_MOVES_H
#define THUD_PRIVATE_MOVES_H

#include "thud/moves.h"
#include "thud_platformer.h"

/* moves->uses. A move that is in ThudDoing has that bit, which is also that of the button or zone
 * that calls for it. */
#define THUD_USES_MOMENTUM THUD_JUMPED
#define THUD_USES_SURFACES 0x02

#define THUD_MOVES_BY_BUTTON (THUD_CROUCHING | THUD_FLOATING | THUD_RUNNING | THUD_DASHING)
#define THUD_MOVES_LASTING (THUD_SWIMMING | THUD_CROUCHING) /* from one frame to the next */

/* moves->drifts: why the hero may move by more than its own velocity, or grip differently. */
#define THUD_DRIFT_KEPT THUD_JUMPED
#define THUD_DRIFT_SURFACE 0x02
#define THUD_DRIFT_PUSH 0x04

#define THUD_SET(byte, bits) ((byte) = (ThudU8)((byte) | (bits)))
#define THUD_CLEAR(byte, bits) ((byte) = (ThudU8)((byte) & ~(bits)))

/* Turns one bit of moves->uses on or off. */
#define THUD_USE(moves, bit, on)                                                                   \
    ((moves)->uses = (ThudU8)((on) ? (moves)->uses | (bit) : (moves)->uses & ~(bit)))

/* The part THUD_STEP_RUN with another top speed and acceleration, and the grip of the ground. */
void thud_moves_steer(const ThudMoves THUD_FAR *moves,
                      const ThudRunSettings THUD_ROM *pace) THUD_FOR_KERNEL;

/* thud_platformer_step() with surfaces, momentum and pushes. */
ThudEvents thud_moves_drift(ThudMoves THUD_FAR *moves, ThudPlan plan) THUD_FOR_KERNEL;

/* Its last part, once moves->drift_x is known. */
ThudEvents thud_moves_drift_both_ways(const ThudMoves THUD_FAR *moves,
                                      ThudPlan plan) THUD_FOR_KERNEL;

/* The moves' own frames, as ThudMoveCall. A kernel may go before one of the last four, under its
 * name with _on, and take the frames in which a move only goes on. */
ThudPlan thud_moves_run(ThudMoves THUD_FAR *moves, ThudPlan plan);
ThudPlan thud_moves_float(ThudMoves THUD_FAR *moves, ThudPlan plan);
ThudPlan thud_moves_tread(ThudMoves THUD_FAR *moves, ThudPlan plan);
ThudPlan thud_moves_crouch(ThudMoves THUD_FAR *moves, ThudPlan plan) THUD_FOR_KERNEL;
ThudPlan thud_moves_swim(ThudMoves THUD_FAR *moves, ThudButtons buttons) THUD_FOR_KERNEL;
ThudU8 thud_moves_feel(ThudMoves THUD_FAR *moves, ThudU8 unused) THUD_FOR_KERNEL;
ThudEvents thud_moves_dash(ThudMoves THUD_FAR *moves, ThudButtons buttons) THUD_FOR_KERNEL;
#if THUD_KERNEL_MOVES
ThudEvents thud_moves_dash_on(ThudMoves THUD_FAR *moves, ThudButtons buttons);
ThudPlan thud_moves_crouch_on(ThudMoves THUD_FAR *moves, ThudPlan plan);
ThudPlan thud_moves_swim_on(ThudMoves THUD_FAR *moves, ThudButtons buttons);
ThudU8 thud_moves_feel_on(ThudMoves THUD_FAR *moves, ThudU8 unused);
#else
#define thud_moves_dash_on thud_moves_dash
#define thud_moves_crouch_on thud_moves_crouch
#define thud_moves_swim_on thud_moves_swim
#define thud_moves_feel_on thud_moves_feel
#endif

/* Sets the body's velocity for a frame of a dash. Returns whether that is along the ground. */
ThudBool thud_moves_dash_speed(ThudMoves THUD_FAR *moves) THUD_FOR_KERNEL;

/* A swimmer's own effort takes its middle up to the surface and no further. */
void thud_moves_stay_under(const ThudMoves THUD_FAR *moves,
                           ThudBody THUD_FAR *body) THUD_FOR_KERNEL;

/* The part of a pixel's y that tells its row from the next. */
#define THUD_ROW_BITS(map, y) ((ThudU8)((ThudU16)(y) & (ThudU16) ~(THUD_SIZE_Y(map) - 1U)))

#endif
