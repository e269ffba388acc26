#include "thud_moves.h"

#if !THUD_KERNEL_MOVES
ThudPlan thud_moves_run(ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    ThudButtons way;

    way = (ThudButtons)(moves->hero->held & THUD_BUTTONS_X);
    if (!(plan & THUD_STEP_RUN) || way == 0 || way == THUD_BUTTONS_X) return plan;
    THUD_SET(moves->doing, THUD_RUNNING);
    thud_moves_steer(moves, moves->run);
    return (ThudPlan)(plan & ~THUD_STEP_RUN);
}
#endif

void thud_moves_use_run(ThudMoves THUD_FAR *moves, const ThudRunSettings THUD_ROM *settings)
{
    THUD_ASSERT_MAPPED(settings, "thud_moves_use_run: the settings");
    moves->run = settings;
    moves->do_run = thud_moves_run;
    THUD_USE(moves, THUD_RUNNING, settings);
}
