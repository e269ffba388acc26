/* A frame of the platformer with its moves. Each is called only when it has something to do. */
#include "thud_moves.h"

#if THUD_SWIMMING != THUD_ZONE_WATER || THUD_CROUCHING != THUD_BUTTON_DOWN ||                      \
    THUD_FLOATING != THUD_BUTTON_JUMP || THUD_RUNNING != THUD_BUTTON_RUN ||                        \
    THUD_DASHING != THUD_BUTTON_DASH
#error "each move has the bit of the button or zone that calls for it"
#endif

#if !THUD_KERNEL_MOVES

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
    if ((due & THUD_FLOATING) && moves->hero->state == THUD_IN_AIR &&
        moves->hero->puppet.body->vy >= -THUD_FIX_ONE)
        plan = moves->do_float(moves, plan);
    return plan;
}

/* Only an edge that has gone into another row or column can have passed an opening. */
static ThudBool may_enter(const ThudMoves THUD_FAR *moves, ThudButtons buttons)
{
    const ThudPlatformer THUD_FAR *hero;
    const ThudBox THUD_FAR *box;
    ThudU16 changed;
    ThudU16 lead; /* from its x to the edge that goes first */

    hero = moves->hero;
    box = &hero->puppet.body->box;
    if (hero->blocked & buttons & THUD_X_SIDES) {
        changed = (ThudU16)(THUD_FEET(box) ^ (hero->from_y + (ThudS16)box->h));
        if (THUD_ROW_BITS(hero->puppet.map, changed)) return 1;
    }
    if (hero->state != THUD_ON_GROUND) return 0;
    if (!((buttons & THUD_BUTTON_DOWN) | (moves->openings & THUD_ENTER_EVERY_HOLE))) return 0;
    lead = box->w;
    if ((ThudU8)((ThudU16)box->x - moves->start_x) > THUD_LONGEST_LEG) lead = 0;
    changed = (ThudU16)(((ThudU16)box->x + lead) ^ ((ThudU16)moves->start_x + lead));
    return (ThudU8)changed >= THUD_SIZE_X(hero->puppet.map);
}

/* Whether the hero has left the ground that it last looked at, or has met a wall in the air. */
static ThudBool surface_is_stale(const ThudMoves THUD_FAR *moves, const ThudBody THUD_FAR *body)
{
    const ThudPlatformer THUD_FAR *hero;

    hero = moves->hero;
    if (hero->state != THUD_ON_GROUND)
        return (ThudBool)((hero->blocked & THUD_X_SIDES) | moves->ground_span |
                          (moves->surface != 0));
    return (ThudU16)((ThudU16)body->box.x - (ThudU16)moves->ground_x) >= moves->ground_span ||
           THUD_ROW_BITS(hero->puppet.map, moves->end_y) != moves->ground_y ||
           THUD_LOW_REVISION(hero->puppet.map) != moves->ground_revision;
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
    THUD_CLEAR(moves->doing, ~THUD_MOVES_LASTING);
    due = (ThudU8)((buttons & THUD_MOVES_BY_BUTTON) | (body->zones & THUD_ZONE_WATER));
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
        if (moves->openings && may_enter(moves, buttons)) moves->do_openings(moves, buttons);
    }
    if (events & THUD_LANDED) moves->dashes = moves->floated = 0;
    moves->end_x = (ThudU8)body->box.x;
    moves->end_y = (ThudU8)THUD_FEET(&body->box);
    if ((moves->uses & THUD_USES_SURFACES) && surface_is_stale(moves, body))
        moves->do_feel(moves, 0);
    return (ThudEvents)(events | moves->events);
}

#endif
