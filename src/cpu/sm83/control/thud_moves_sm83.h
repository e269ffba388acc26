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
OFFSET(MOVES_END_X, ThudMoves, end_x);
OFFSET(MOVES_DASHES, ThudMoves, dashes);
OFFSET(MOVES_GROUND_SPAN, ThudMoves, ground_span);
OFFSET(MOVES_KEPT, ThudMoves, kept);
OFFSET(MOVES_SWIM, ThudMoves, swim);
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
FOLLOWS(ThudMoves, due, doing);
FOLLOWS(ThudMoves, uses, due);
FOLLOWS(ThudMoves, drifts, uses);
FOLLOWS(ThudMoves, end_y, end_x);
FOLLOWS(ThudMoves, floated, dashes);
FOLLOWS(ThudMoves, ground_y, end_y);
FOLLOWS(ThudMoves, ground_x, ground_y);
FOLLOWS(ThudMoves, ground_span, ground_x);
FOLLOWS(ThudMoves, ground_revision, ground_span);
_Static_assert(OFFSET_OF(ThudPlatformer, state) == 2 && OFFSET_OF(ThudPlatformer, blocked) == 4 &&
                   OFFSET_OF(ThudPlatformer, stunned) == 5,
               "the hero's first fields");

OFFSET(SWIM_SINK, ThudSwimSettings, sink);
OFFSET(SURFACE_GRIP, ThudSurface, grip);
FOLLOWS(ThudSurface, pace, grip);
FIRST_FIELD(ThudRunSettings, speed);
FOLLOWS(ThudRunSettings, accel, speed);
FOLLOWS(ThudPlatformerSettings, run_accel, run_speed);

#endif
