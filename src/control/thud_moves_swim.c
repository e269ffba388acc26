#include "thud_moves.h"

#if !THUD_KERNEL_MOVES

#define WATER THUD_TRAIT(0, THUD_ZONE_WATER)

/* Whether either of the body's middle pixels would be in water at that height. */
static ThudBool wet(const ThudPlatformer THUD_FAR *hero, ThudS16 y)
{
    const ThudBox THUD_FAR *box;
    ThudS16 x;

    box = &hero->puppet.body->box;
    x = THUD_MIDDLE_RIGHT(box);
    if (thud_platformer_trait(hero, x, y) & WATER) return 1;
    if ((box->w & 1U) || THUD_IN_COL(hero->puppet.map, x)) return 0;
    return (thud_platformer_trait(hero, (ThudS16)(x - 1), y) & WATER) != 0;
}

#define HALF(speed)                                                                                \
    ((ThudFix)((speed) < 0 ? -(ThudFix)((ThudU16) - (speed) >> 1)                                  \
                           : (ThudFix)((ThudU16)(speed) >> 1)))
#define WAIST(box) ((ThudS16)((box)->y + (ThudS16)((box)->h >> 1)))
#define HEAD_IS_OUT(hero, box) (wet(hero, (ThudS16)((box)->y - 1)) == 0)

static void splash(ThudMoves THUD_FAR *moves)
{
    moves->doing = (ThudDoing)(moves->doing ^ THUD_SWIMMING);
    THUD_SET(moves->events, THUD_SPLASHED);
}

/* Brings THUD_SWIMMING up to date, and returns it. A jump from the surface is not held back. */
static ThudDoing test_water(ThudMoves THUD_FAR *moves, ThudBody THUD_FAR *body)
{
    ThudPlatformer THUD_FAR *hero;
    ThudDoing swimming;

    hero = moves->hero;
    swimming = 0;
    if (moves->swim && wet(hero, WAIST(&body->box)) &&
        !(hero->jumping && HEAD_IS_OUT(hero, &body->box)))
        swimming = THUD_SWIMMING;
    if (swimming == (moves->doing & THUD_SWIMMING)) return swimming;
    splash(moves);
    if (swimming) {
        body->vy = HALF(body->vy);
        hero->jumping = hero->buffer = hero->grace = hero->air_jumps = hero->wall_jumps = 0;
        moves->dashes = moves->floated = 0;
        moves->kept = 0;
    }
    return swimming;
}

/* A swimmer's own effort takes its middle up to the surface and no further. */
static void stay_under(const ThudMoves THUD_FAR *moves, ThudBody THUD_FAR *body)
{
    ThudFix rise;
    ThudU8 room; /* pixels before the next row */

    rise = (ThudFix)-body->vy;
    room = (ThudU8)THUD_IN_ROW(moves->hero->puppet.map, WAIST(&body->box));
    if (room > (ThudU8)((ThudU16)rise >> 8)) return;
    if (rise > moves->swim->speed && rise > moves->swim->stroke && rise > -moves->swim->sink)
        return;
    if (!wet(moves->hero, (ThudS16)(WAIST(&body->box) - room - 1)))
        body->vy = (ThudFix)-THUD_FIX_FROM_INT(room);
}

static void paddle(const ThudMoves THUD_FAR *moves, ThudBody THUD_FAR *body, ThudButtons buttons)
{
    const ThudSwimSettings THUD_ROM *settings;
    ThudFix target;
    ThudSides way;

    settings = moves->swim;
    target = 0;
    way = (ThudSides)(buttons & THUD_BUTTONS_X);
    if (way == THUD_LEFT || way == THUD_RIGHT) {
        moves->hero->facing = way;
        target = (ThudFix)(way == THUD_LEFT ? -settings->speed : settings->speed);
    }
    if (body->vx != target) body->vx = thud_fix_approach(body->vx, target, settings->accel);

    target = settings->sink;
    way = (ThudSides)(buttons & THUD_BUTTONS_Y);
    if (way == THUD_TOP) target = (ThudFix)-settings->speed;
    if (way == THUD_BOTTOM) target = settings->speed;
    if (body->vy != target) body->vy = thud_fix_approach(body->vy, target, settings->accel);
}

/* Spends a press of jump under water. */
static ThudEvents stroke(ThudPlatformer THUD_FAR *hero, ThudButtons buttons)
{
    ThudEvents events;

    THUD_SET(hero->held, THUD_BUTTON_JUMP);
    events = THUD_JUMPED;
#if THUD_DROPS
    if ((buttons & THUD_BUTTONS_Y) == THUD_BUTTON_DOWN && hero->state == THUD_ON_GROUND &&
        thud_platformer_drop(hero))
        events = THUD_DROPPED;
#else
    (void)buttons;
#endif
    thud_platformer_let_go(hero);
    return events;
}

/* In place of thud_platformer_begin(). */
ThudPlan thud_moves_swim(ThudMoves THUD_FAR *moves, ThudButtons buttons)
{
    ThudPlatformer THUD_FAR *hero;
    ThudBody THUD_FAR *body;
    ThudEvents events;
    ThudPlan plan;

    hero = moves->hero;
    body = hero->puppet.body;
    if (!test_water(moves, body)) return thud_platformer_begin(hero, buttons);
    events = 0;
    if ((buttons & ~hero->held & THUD_BUTTON_JUMP) && hero->stunned == 0) {
        if (HEAD_IS_OUT(hero, &body->box)) {
            splash(moves);
            hero->grace = 1; /* so it jumps as from the ground */
            return thud_platformer_begin(hero, buttons);
        }
        events = stroke(hero, buttons);
    }
    hero->buffer = 0;
    if (hero->stunned) buttons = (ThudButtons)(buttons & ~THUD_ALL_SIDES);
    plan = thud_platformer_begin(hero, buttons);
    THUD_SET(moves->events, events);
    if (!(plan & THUD_STEP_MOVE)) return plan;
    paddle(moves, body, buttons);
    if (events == THUD_JUMPED) body->vy = (ThudFix)-moves->swim->stroke;
    if (body->vy < 0) stay_under(moves, body);
    return THUD_STEP_MOVE;
}

#endif

void thud_moves_use_swim(ThudMoves THUD_FAR *moves, const ThudSwimSettings THUD_ROM *settings)
{
    THUD_ASSERT_MAPPED(settings, "thud_moves_use_swim: the settings");
    moves->swim = settings;
    moves->do_swim = thud_moves_swim;
    THUD_USE(moves, THUD_SWIMMING, settings);
}
