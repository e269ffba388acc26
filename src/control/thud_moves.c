/* A frame of the platformer with its moves. */
#include "thud_moves.h"
#include "thud_memory.h"

#define BY_BUTTON (THUD_CROUCHING | THUD_FLOATING | THUD_RUNNING | THUD_DASHING)
#define LASTING (THUD_SWIMMING | THUD_CROUCHING)

#if THUD_SWIMMING != THUD_ZONE_WATER || THUD_CROUCHING != THUD_BUTTON_DOWN ||                      \
    THUD_FLOATING != THUD_BUTTON_JUMP || THUD_RUNNING != THUD_BUTTON_RUN ||                        \
    THUD_DASHING != THUD_BUTTON_DASH
#error "each move has the bit of the button or zone that calls for it"
#endif

void thud_moves_init(ThudMoves THUD_FAR *moves, ThudPlatformer THUD_FAR *hero)
{
    thud_zero(moves, sizeof *moves);
    moves->hero = hero;
}

/* A frame in which some move is called for, unless a dash takes it. */
static ThudPlan plan_moves(ThudMoves THUD_FAR *moves, ThudButtons buttons, ThudU8 due)
{
    ThudPlan plan;

    if (due & THUD_SWIMMING)
        plan = moves->do_swim(moves, buttons);
    else
        plan = thud_platformer_begin(moves->hero, buttons);
    if (due & THUD_CROUCHING) plan = moves->do_crouch(moves, plan);
    if (due & THUD_RUNNING) plan = moves->do_run(moves, plan);
    if (due & THUD_FLOATING) plan = moves->do_float(moves, plan);
    return plan;
}

ThudEvents thud_moves_update(ThudMoves THUD_FAR *moves, ThudButtons buttons)
{
    ThudPlatformer THUD_FAR *hero;
    const ThudBody THUD_FAR *body;
    ThudU8 due;
    ThudPlan plan;
    ThudEvents events;

    hero = moves->hero;
    body = hero->puppet.body;
    moves->start_x = (ThudU8)body->box.x;
    moves->events = 0;
    THUD_CLEAR(moves->doing, ~LASTING);
    due = (ThudU8)((buttons & BY_BUTTON) | (body->zones & THUD_ZONE_WATER));
    due = (ThudU8)((due & moves->uses) | moves->doing | moves->due);

    events = 0;
    if (due & THUD_DASHING) events = moves->do_dash(moves, buttons);
    if (!(moves->doing & THUD_DASHING)) {
        plan = due ? plan_moves(moves, buttons, due) : thud_platformer_begin(hero, buttons);
        if (!(plan & THUD_STEP_MOVE)) moves->dashes = moves->floated = 0; /* on a ladder */
        if (moves->drifts | (plan & moves->uses & THUD_USES_MOMENTUM))
            events = moves->do_drift(moves, plan);
        else
            events = thud_platformer_step(hero, plan);
        if (moves->openings && ((hero->blocked & THUD_X_SIDES) | (buttons & THUD_BUTTON_DOWN) |
                                (moves->openings & THUD_ENTER_EVERY_HOLE)))
            moves->do_openings(moves, buttons);
    }
    if (events & THUD_LANDED) moves->dashes = moves->floated = 0;
    if (moves->uses & THUD_USES_SURFACES) moves->do_feel(moves, hero->state);
    moves->end_x = (ThudU8)body->box.x;
    moves->end_y = (ThudU8)(body->box.y + body->box.h);
    return (ThudEvents)(events | moves->events);
}
