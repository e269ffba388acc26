#include "thud_moves.h"

#if THUD_DEBUG
void thud_moves_check_crouch(const ThudMoves THUD_FAR *moves) THUD_FOR_KERNEL
{
    THUD_ASSERT(!moves->hero->puppet.actor || moves->resize_actor,
                "an actor needs thud_moves_use_crouch_actor");
}
#endif

#if !THUD_KERNEL_MOVES

static ThudBool resize(const ThudMoves THUD_FAR *moves, ThudU8 h)
{
    const ThudPuppet THUD_FAR *puppet;

    puppet = &moves->hero->puppet;
#if THUD_DEBUG
    thud_moves_check_crouch(moves);
#endif
    if (puppet->actor && moves->resize_actor)
        return moves->resize_actor(puppet->actor, puppet->body->box.w, h, THUD_BOTTOM);
    return thud_resize(puppet->body, puppet->map, puppet->body->box.w, h, THUD_BOTTOM);
}

/* Looking for room is slow, so in a tunnel it looks only as it comes under other cells. */
static ThudBool stand(ThudMoves THUD_FAR *moves, const ThudBox THUD_FAR *box)
{
    ThudU8 place;

    place = (ThudU8)(THUD_CELL_LEFT(moves->hero->puppet.map, box->x) +
                     THUD_CELL_LEFT(moves->hero->puppet.map, THUD_LAST_X(box)) + box->y);
    if (moves->stand_wait && place == moves->stand_place) {
        moves->stand_wait = (ThudU8)(moves->stand_wait - 1);
        return 0;
    }
    moves->stand_place = place;
    moves->stand_wait = THUD_STAND_PATIENCE;
    return resize(moves, moves->standing);
}

static ThudPlan crawl(const ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    ThudRunSettings pace;

    if (!(plan & THUD_STEP_RUN) || moves->crouch == 0) return plan;
    pace.speed = moves->crouch->speed;
    pace.accel = moves->hero->settings->run_accel;
    thud_moves_steer(moves, &pace);
    return (ThudPlan)(plan & ~THUD_STEP_RUN);
}

static ThudPlan go_down(ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    ThudU8 height;

    height = moves->hero->puppet.body->box.h;
    moves->standing = height;
    if (moves->crouch->height < height) {
        height = moves->crouch->height;
        if (!resize(moves, height)) return plan;
    }
    moves->crouched = height;
    moves->stand_wait = 0;
    THUD_SET(moves->doing, THUD_CROUCHING);
    return crawl(moves, plan);
}

static ThudBool wanted(const ThudMoves THUD_FAR *moves)
{
    if (moves->doing & THUD_SWIMMING) return 0;
    if (!(moves->uses & THUD_CROUCHING)) return 0;
    return (moves->hero->held & THUD_BUTTONS_Y) == THUD_BUTTON_DOWN;
}

ThudPlan thud_moves_crouch(ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    if (!(moves->doing & THUD_CROUCHING)) {
        if (moves->hero->state != THUD_ON_GROUND || (plan & THUD_STEP_RUN) == 0) return plan;
        return wanted(moves) ? go_down(moves, plan) : plan;
    }
    if (moves->hero->puppet.body->box.h == moves->crouched) { /* or the game gave it another box */
        if ((plan & THUD_STEP_MOVE) && wanted(moves)) {
            moves->stand_wait = 0;
            return crawl(moves, plan);
        }
        if (!stand(moves, &moves->hero->puppet.body->box)) return crawl(moves, plan);
    }
    THUD_CLEAR(moves->doing, THUD_CROUCHING);
    return plan;
}

#endif

void thud_moves_use_crouch(ThudMoves THUD_FAR *moves, const ThudCrouchSettings THUD_ROM *settings)
{
    THUD_ASSERT_MAPPED(settings, "thud_moves_use_crouch: the settings");
    moves->crouch = settings;
    moves->do_crouch = thud_moves_crouch;
    THUD_USE(moves, THUD_CROUCHING, settings);
}
