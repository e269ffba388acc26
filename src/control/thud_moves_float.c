#include "thud_moves.h"

#if !THUD_KERNEL_MOVES
static ThudBool may_float(ThudMoves THUD_FAR *moves)
{
    ThudU8 frames;

    frames = moves->floating->frames;
    if (frames) {
        if (moves->floated >= frames) return 0;
        moves->floated = (ThudU8)(moves->floated + 1);
    }
    THUD_SET(moves->doing, THUD_FLOATING);
    return 1;
}

/* For a hero in the air. */
ThudPlan thud_moves_float(ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    const ThudPlatformer THUD_FAR *hero;
    ThudFix THUD_FAR *vy;
    ThudFix fastest; /* before this frame's gravity */

    if (!(plan & THUD_STEP_FALL)) return plan;
    fastest = moves->floating->speed;
    hero = moves->hero;
    if (hero->stunned) return plan;
    fastest = (ThudFix)(fastest - hero->settings->gravity);
    vy = &hero->puppet.body->vy;
    if (*vy >= fastest && may_float(moves)) *vy = fastest;
    return plan;
}
#endif

void thud_moves_use_float(ThudMoves THUD_FAR *moves, const ThudFloatSettings THUD_ROM *settings)
{
    THUD_ASSERT_MAPPED(settings, "thud_moves_use_float: the settings");
    moves->floating = settings;
    moves->do_float = thud_moves_float;
    THUD_USE(moves, THUD_FLOATING, settings);
}
