/* Belts, a kept speed and pushes are added to the velocity for one move, and taken off again. */
#include "thud_moves.h"

#if !THUD_KERNEL_MOVES

/* An updraft lifts a hero off the ground only if it is stronger than the fastest fall. */
static ThudFix push_y(const ThudMoves THUD_FAR *moves)
{
    ThudFix fall;

    if (moves->push_y >= 0 || moves->hero->state != THUD_ON_GROUND) return moves->push_y;
    fall = moves->hero->settings->max_fall;
    if ((moves->doing & THUD_SWIMMING) && moves->swim) fall = moves->swim->sink;
    return (ThudFix)(moves->push_y < -fall ? moves->push_y : 0);
}

static ThudEvents drift_both_ways(const ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    ThudPlatformer THUD_FAR *hero;
    ThudBody THUD_FAR *body;
    ThudFix own;
    ThudFix own_y;

    hero = moves->hero;
    if (!(plan & THUD_STEP_MOVE) || (moves->drift_x | moves->push_y) == 0)
        return thud_platformer_step(hero, plan);

    thud_platformer_step(hero, (ThudPlan)(plan & ~THUD_STEP_MOVE));
    body = hero->puppet.body;
    own = body->vx;
    own_y = body->vy;
    body->vx = (ThudFix)(own + moves->drift_x);
    if (moves->push_y) body->vy = (ThudFix)(own_y + push_y(moves));
    plan = thud_platformer_step(hero, (ThudPlan)(plan & ~(THUD_STEP_RUN | THUD_STEP_FALL)));

    /* Only its own speed into a wall or a ceiling is lost. */
    if (hero->blocked & THUD_X_SIDE(own)) own = 0;
    body->vx = own;
    if (!moves->push_y) return plan;
    if (hero->blocked & (THUD_BOTTOM | THUD_Y_SIDE(own_y))) own_y = 0;
    if (hero->blocked & THUD_BOTTOM) hero->jumping = 0;
    body->vy = own_y;
    return plan;
}

ThudEvents thud_moves_drift(ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    moves->drift_x = moves->push_x;
    if ((moves->drifts | (plan & moves->uses)) & THUD_DRIFT_KEPT) moves->do_momentum(moves, plan);
    if (moves->surface && moves->hero->state == THUD_ON_GROUND) plan = moves->do_tread(moves, plan);
    return drift_both_ways(moves, plan);
}

#endif
