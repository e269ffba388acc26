/* Field offsets for the kernels of the platformer's moves. */
#ifndef THUD_MOVES_SM83_H
#define THUD_MOVES_SM83_H

#include "thud_moves.h"
#include "thud_platformer_sm83.h"

OFFSET(MOVES_DOING, ThudMoves, doing);
OFFSET(MOVES_SURFACE, ThudMoves, surface);
OFFSET(MOVES_USES, ThudMoves, uses);
OFFSET(MOVES_DRIFTS, ThudMoves, drifts);
OFFSET(MOVES_OPENINGS, ThudMoves, openings);
OFFSET(MOVES_EVENTS, ThudMoves, events);
OFFSET(MOVES_START_X, ThudMoves, start_x);
OFFSET(MOVES_END_X, ThudMoves, end_x);
OFFSET(MOVES_DASHES, ThudMoves, dashes);
OFFSET(MOVES_GROUND_X, ThudMoves, ground_x);
OFFSET(MOVES_GROUND_SPAN, ThudMoves, ground_span);
OFFSET(MOVES_PUSH_X, ThudMoves, push_x);
OFFSET(MOVES_PUSH_Y, ThudMoves, push_y);
OFFSET(MOVES_DRIFT_X, ThudMoves, drift_x);
OFFSET(DO_DASH, ThudMoves, do_dash);
OFFSET(DO_RUN, ThudMoves, do_run);
OFFSET(DO_CROUCH, ThudMoves, do_crouch);
OFFSET(DO_FLOAT, ThudMoves, do_float);
OFFSET(DO_SWIM, ThudMoves, do_swim);
OFFSET(DO_DRIFT, ThudMoves, do_drift);
OFFSET(DO_TREAD, ThudMoves, do_tread);
OFFSET(DO_FEEL, ThudMoves, do_feel);
OFFSET(DO_MOMENTUM, ThudMoves, do_momentum);
OFFSET(DO_OPENINGS, ThudMoves, do_openings);
FIRST_FIELD(ThudMoves, hero);
FOLLOWS(ThudMoves, uses, doing);
FOLLOWS(ThudMoves, due, uses);
FOLLOWS(ThudMoves, drifts, due);
FOLLOWS(ThudMoves, start_x, events);
FOLLOWS(ThudMoves, end_y, end_x);
FOLLOWS(ThudMoves, floated, dashes);
FOLLOWS(ThudMoves, ground_span, ground_x);
FOLLOWS(ThudMoves, ground_y, ground_span);
FOLLOWS(ThudMoves, ground_revision, ground_y);
FOLLOWS(ThudMoves, push_y, push_x);

OFFSET(SURFACE_GRIP, ThudSurface, grip);
FOLLOWS(ThudSurface, pace, grip);
FIRST_FIELD(ThudRunSettings, speed);
FOLLOWS(ThudRunSettings, accel, speed);

#endif
