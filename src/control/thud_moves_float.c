#include "thud_moves.h"

static ThudPlan slow_the_fall(ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    const ThudPlatformer THUD_FAR *hero;
    ThudBody THUD_FAR *body;
    ThudFix fastest; /* before this frame's gravity */

    hero = moves->hero;
    body = hero->puppet.body;
    if (hero->state != THUD_IN_AIR || hero->stunned || (plan & THUD_STEP_FALL) == 0) return plan;
    fastest = (ThudFix)(moves->floating->speed - hero->settings->gravity);
    if (body->vy < fastest) return plan;
    if (moves->floating->frames) {
        if (moves->floated >= moves->floating->frames) return plan;
        moves->floated = (ThudU8)(moves->floated + 1);
    }
    THUD_SET(moves->doing, THUD_FLOATING);
    body->vy = fastest;
    return plan;
}

void thud_moves_use_float(ThudMoves THUD_FAR *moves, const ThudFloatSettings THUD_ROM *settings)
{
    THUD_ASSERT_MAPPED(settings, "thud_moves_use_float: the settings");
    moves->floating = settings;
    moves->do_float = slow_the_fall;
    THUD_USE(moves, THUD_FLOATING, settings);
}
