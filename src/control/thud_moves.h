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

/* Frames between tries to stand in one place, where only a solid can make room. */
#define THUD_STAND_PATIENCE 7

#define THUD_FASTEST_BELT 8 /* pixels a frame, for which holes are still found */

/* Kernels replace all of these or none, and then call each other by rules of their own. */

/* The part THUD_STEP_RUN with another top speed and acceleration, and the grip of the ground. */
void thud_moves_steer(const ThudMoves THUD_FAR *moves, const ThudRunSettings THUD_ROM *pace);

/* thud_platformer_step() with surfaces, momentum and pushes. */
ThudEvents thud_moves_drift(ThudMoves THUD_FAR *moves, ThudPlan plan);

/* The moves' own frames, as ThudMoveCall. */
ThudPlan thud_moves_run(ThudMoves THUD_FAR *moves, ThudPlan plan);
ThudPlan thud_moves_float(ThudMoves THUD_FAR *moves, ThudPlan plan);
ThudPlan thud_moves_tread(ThudMoves THUD_FAR *moves, ThudPlan plan);
ThudPlan thud_moves_crouch(ThudMoves THUD_FAR *moves, ThudPlan plan);
ThudPlan thud_moves_swim(ThudMoves THUD_FAR *moves, ThudButtons buttons);
ThudU8 thud_moves_feel(ThudMoves THUD_FAR *moves, ThudU8 unused);
ThudEvents thud_moves_dash(ThudMoves THUD_FAR *moves, ThudButtons buttons);
ThudU8 thud_moves_keep_speed(ThudMoves THUD_FAR *moves, ThudPlan plan);
ThudU8 thud_moves_try_openings(ThudMoves THUD_FAR *moves, ThudButtons buttons);

#if THUD_DEBUG
/* What a dash asserts as it starts, and a crouch as it resizes the body. */
void thud_moves_check_dash(const ThudMoves THUD_FAR *moves) THUD_FOR_KERNEL;
void thud_moves_check_crouch(const ThudMoves THUD_FAR *moves) THUD_FOR_KERNEL;
#endif

/* The part of a pixel's y that tells its row from the next. */
#define THUD_ROW_BITS(map, y) ((ThudU8)((ThudU16)(y) & (ThudU16) ~(THUD_SIZE_Y(map) - 1U)))

#endif
