#include "thud_moves.h"

#define PATIENCE                                                                                   \
    7 /* frames between tries to stand in one place, where only a solid can make room */

static ThudBool resize(const ThudPlatformer THUD_FAR *hero, ThudU8 h)
{
    ThudBody THUD_FAR *body;

    body = hero->puppet.body;
    if (hero->puppet.actor)
        return thud_actor_resize(hero->puppet.actor, body->box.w, h, THUD_BOTTOM);
    return thud_resize(body, hero->puppet.map, body->box.w, h, THUD_BOTTOM);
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
    moves->stand_wait = PATIENCE;
    return resize(moves->hero, moves->standing);
}

static ThudPlan crouch(ThudMoves THUD_FAR *moves, ThudPlan plan)
{
    const ThudPlatformer THUD_FAR *hero;
    const ThudBox THUD_FAR *box;
    ThudRunSettings crawl;
    ThudBool wanted;

    hero = moves->hero;
    box = &hero->puppet.body->box;
    wanted = (hero->held & THUD_BUTTONS_Y) == THUD_BUTTON_DOWN && (plan & THUD_STEP_MOVE) &&
             (moves->doing & THUD_SWIMMING) == 0 && moves->crouch != 0;
    if (!(moves->doing & THUD_CROUCHING)) {
        if (!wanted || hero->state != THUD_ON_GROUND || (plan & THUD_STEP_RUN) == 0) return plan;
        moves->standing = moves->crouched = box->h;
        if (moves->crouch->height < box->h) {
            if (!resize(hero, moves->crouch->height)) return plan;
            moves->crouched = box->h;
        }
        THUD_SET(moves->doing, THUD_CROUCHING);
    } else if (box->h != moves->crouched || (!wanted && stand(moves, box))) {
        THUD_CLEAR(moves->doing, THUD_CROUCHING); /* or the game has given it another box */
        return plan;
    }
    if (wanted) moves->stand_wait = 0;
    if (!(plan & THUD_STEP_RUN) || moves->crouch == 0) return plan;
    crawl.speed = moves->crouch->speed;
    crawl.accel = hero->settings->run_accel;
    thud_moves_steer(moves, &crawl);
    return (ThudPlan)(plan & ~THUD_STEP_RUN);
}

void thud_moves_use_crouch(ThudMoves THUD_FAR *moves, const ThudCrouchSettings THUD_ROM *settings)
{
    THUD_ASSERT_MAPPED(settings, "thud_moves_use_crouch: the settings");
    moves->crouch = settings;
    moves->do_crouch = crouch;
    THUD_USE(moves, THUD_CROUCHING, settings);
}
