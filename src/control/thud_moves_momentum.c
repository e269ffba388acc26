/* A jump that keeps the speed of a lift or a belt. */
#include "thud_moves.h"

#if !THUD_KERNEL_MOVES

/* The carrier's velocity has the fraction, but it does not count if the hero has just been carried
 * some other distance: by a crate on a lift, or a lift that is moved in whole pixels. */
static ThudFix carried_at(ThudFix velocity, ThudU8 moved)
{
    ThudFix seen;

    seen = (ThudFix)((ThudU16)moved << 8);
    if ((ThudU16)((ThudU16)velocity - (ThudU16)seen + THUD_FIX_ONE) <= 2 * THUD_FIX_ONE && velocity)
        return velocity;
    if ((ThudU8)(moved + THUD_FURTHEST_CARRY) > 2 * THUD_FURTHEST_CARRY) return velocity;
    return seen;
}

static ThudFix take_off(const ThudMoves THUD_FAR *moves, ThudBody THUD_FAR *body)
{
    const ThudActor THUD_FAR *lift;
    ThudFix rise;

    if (moves->surface) return moves->surface->belt_x;
    if (!moves->hero->puppet.actor) return 0;
    lift = moves->hero->puppet.calls->touching(moves->hero->puppet.actor, THUD_BOTTOM);
    if (!lift || (lift->role & THUD_CARRIES) == 0) return 0;
    rise = carried_at(lift->body->vy, (ThudU8)(THUD_FEET(&body->box) - moves->end_y));
    if (rise < 0) body->vy = (ThudFix)(body->vy + rise);
    return carried_at(lift->body->vx, (ThudU8)(moves->start_x - moves->end_x));
}

/* The frame of the jump adds nothing, since a lift also carries the hero then or as it lands. */
ThudU8 thud_moves_keep_speed(ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    ThudPlatformer THUD_FAR *hero;

    hero = moves->hero;
    if ((plan & (THUD_JUMPED | THUD_AIR_JUMPED | THUD_WALL_JUMPED)) == THUD_JUMPED) {
        moves->kept = take_off(moves, hero->puppet.body);
        hero->keeping = 1;
    } else if (hero->state != THUD_IN_AIR || hero->stunned || hero->keeping == 0 ||
               (plan & THUD_WALL_JUMPED) || (hero->blocked & THUD_X_SIDE(moves->kept))) {
        moves->kept = 0;
    } else if (moves->start_x == moves->end_x) { /* or it is flush, and being carried again */
        moves->drift_x = (ThudFix)(moves->drift_x + moves->kept);
    }
    THUD_CLEAR(moves->drifts, THUD_DRIFT_KEPT);
    if (moves->kept) THUD_SET(moves->drifts, THUD_DRIFT_KEPT);
    return 0;
}

#endif

void thud_moves_use_momentum(ThudMoves THUD_FAR *moves, ThudBool on)
{
    moves->do_momentum = thud_moves_keep_speed;
    moves->do_drift = thud_moves_drift;
    THUD_USE(moves, THUD_USES_MOMENTUM, on);
    if (on) return;
    moves->kept = 0;
    THUD_CLEAR(moves->drifts, THUD_DRIFT_KEPT);
}
