/* The platformer's head against a ceiling. */
#include "thud_platformer.h"

#if !THUD_KERNEL_PLATFORMER_CELLS

/* Whether an actor would be on its head after a shift. */
static ThudBool actor_above(const ThudPlatformer THUD_FAR *hero, ThudS16 by)
{
    ThudBox THUD_FAR *box;
    ThudBool above;

    if (!hero->puppet.calls) return 0;
    box = &hero->puppet.body->box;
    box->x = (ThudS16)(box->x + by);
    above = hero->puppet.calls->touching(hero->puppet.actor, THUD_TOP) != 0;
    box->x = (ThudS16)(box->x - by);
    return above;
}

static ThudBool clear_above(const ThudPlatformer THUD_FAR *hero, ThudS16 by)
{
    const ThudBox THUD_FAR *box;

    if (actor_above(hero, by)) return 0;
    box = &hero->puppet.body->box;
    return thud_platformer_find(hero, (ThudS16)(box->x + by), (ThudS16)(box->y - 1),
                                THUD_TOP | THUD_ANY_SLOPE) == THUD_NOWHERE;
}

/* The shortest shift toward one of `ways` that clears what is above, or 0. Under cells alone, only
 * one that lines an edge up with a cell can. */
static ThudS16 way_round(const ThudPlatformer THUD_FAR *hero, ThudSides ways)
{
    const ThudBox THUD_FAR *box;
    ThudS16 by;
    ThudU8 misfit; /* the bits of an edge's x that rule a shift out */

    box = &hero->puppet.body->box;
    misfit = (ThudU8)(THUD_SIZE_X(hero->puppet.map) - 1U);
    if (actor_above(hero, 0)) misfit = 0;
    for (by = 1; by <= hero->settings->corner; by++) {
        if ((ways & THUD_LEFT) && !((ThudU8)(box->x + box->w - by) & misfit) &&
            clear_above(hero, (ThudS16)-by))
            return (ThudS16)-by;
        if ((ways & THUD_RIGHT) && !((ThudU8)(box->x + by) & misfit) && clear_above(hero, by))
            return by;
    }
    return 0;
}

void thud_platformer_bump(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL
{
    ThudBody THUD_FAR *body;
    ThudFix vx;
    ThudFix vy;
    ThudS16 by;
    ThudSides ways;

    body = hero->puppet.body;
    vx = body->vx;
    vy = body->vy;
    body->vy = -1;
    ways = (ThudSides)(hero->held & THUD_BUTTONS_X);
    if (!ways) ways = (ThudSides)(vx ? THUD_X_SIDE(vx) : THUD_X_SIDES);
    by = way_round(hero, ways);
    if (by && !thud_puppet_shift(&hero->puppet, THUD_X_SIDES, by)) {
        by = (ThudS16)(hero->from_y - body->box.y); /* risen so far */
        by = (ThudS16)(vy + THUD_FIX_FROM_INT(by > 0 && by < 64 ? by : 0));
        body->vx = 0;
        body->vy = (ThudFix)(by < 0 ? by : -1);
        body->fy = hero->from_fy;
        hero->blocked = (ThudSides)((hero->blocked ^ THUD_TOP) | thud_puppet_move(&hero->puppet));
        body->vx = vx;
    }
    body->vy = (ThudFix)(hero->blocked & THUD_TOP ? 0 : vy);
}

#endif
