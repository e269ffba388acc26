#include "thud_moves.h"

void thud_moves_push(ThudMoves THUD_FAR *moves, ThudFix x, ThudFix y)
{
    moves->push_x = x;
    moves->push_y = y;
    moves->do_drift = thud_moves_drift;
    THUD_CLEAR(moves->drifts, THUD_DRIFT_PUSH);
    if (x | y) THUD_SET(moves->drifts, THUD_DRIFT_PUSH);
}
