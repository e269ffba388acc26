/* A frame of the platformer that is not ordinary: a jump, a timer, or a ladder. */
#include "thud_platformer.h"

#if !THUD_KERNEL_PLATFORMER

#define NO_LIMIT 255

void thud_platformer_let_go(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL
{
#if THUD_LADDERS
    ThudBody THUD_FAR *body;

    body = hero->puppet.body;
    thud_body_set_passes(body, (ThudZones)(body->passes & ~THUD_ZONE_LADDER));
    hero->feet = (ThudU8)THUD_FEET(&body->box);
    hero->perched = hero->bare = 0;
#endif
    hero->state = THUD_IN_AIR;
    hero->jumping = hero->grace = hero->kick = hero->wall_grace = 0;
}

/* Which jump the hero may make now, or 0. */
static ThudEvents choose_jump(ThudPlatformer THUD_FAR *hero)
{
    const ThudPlatformerSettings THUD_ROM *settings;

    settings = hero->settings;
    if (hero->state == THUD_ON_GROUND || hero->state == THUD_ON_LADDER || hero->grace)
        return THUD_JUMPED;
    if (hero->wall_grace && hero->wall_jumps < settings->wall_jumps) {
        if (settings->wall_jumps != NO_LIMIT) hero->wall_jumps = (ThudU8)(hero->wall_jumps + 1);
        return THUD_JUMPED | THUD_WALL_JUMPED;
    }
    if (hero->air_jumps >= settings->air_jumps) return 0;
    hero->air_jumps = (ThudU8)(hero->air_jumps + 1);
    return THUD_JUMPED | THUD_AIR_JUMPED;
}

/* Spends the waiting press if it can. */
static ThudEvents jump(ThudPlatformer THUD_FAR *hero, ThudSides way)
{
    const ThudPlatformerSettings THUD_ROM *settings;
    ThudBody THUD_FAR *body;
    ThudEvents events;

    events = 0;
#if THUD_DROPS
    if (way == THUD_BOTTOM && hero->state == THUD_ON_GROUND && thud_platformer_drop(hero))
        events = THUD_DROPPED;
#else
    (void)way;
#endif
    if (!events) events = choose_jump(hero);
    hero->buffer = (ThudU8)(events ? 0 : hero->buffer - 1);
    if (events) thud_platformer_let_go(hero);
    if (!(events & THUD_JUMPED)) return events;

    settings = hero->settings;
    body = hero->puppet.body;
    hero->jumping = 1;
    body->vy = (ThudFix)-settings->jump_speed;
    body->fy = 255; /* as on the ground, so that every jump is equally high */
    if (events & THUD_WALL_JUMPED) {
        hero->facing = (ThudSides)(hero->wall ^ THUD_X_SIDES);
        hero->kick = settings->kick_frames;
        body->vx = (ThudFix)(hero->wall == THUD_LEFT ? settings->wall_kick : -settings->wall_kick);
    }
    return events;
}

ThudPlan thud_platformer_busy(ThudPlatformer THUD_FAR *hero)
{
    ThudPlan plan;
    ThudSides way;

    if (hero->stunned) {
        hero->stunned = (ThudU8)(hero->stunned - 1);
        hero->buffer = 0;
        return THUD_STEP_FALL | THUD_STEP_MOVE;
    }
    way = (ThudSides)(hero->held & THUD_BUTTONS_Y);
    if (way == THUD_BUTTONS_Y) way = 0;
    plan = (ThudPlan)(hero->buffer ? jump(hero, way) : 0);

#if THUD_LADDERS
    if (hero->state != THUD_ON_LADDER) {
        if (way && !hero->jumping) thud_platformer_grab(hero, way);
    } else if (!way && (hero->held & THUD_BUTTONS_X)) {
        thud_platformer_let_go(hero);
        hero->grace = (ThudU8)(hero->settings->coyote_frames + 1);
    }
    if (hero->state == THUD_ON_LADDER) return (ThudPlan)(plan | thud_platformer_climb(hero, way));
#endif

    if (!(plan & THUD_JUMPED)) plan = (ThudPlan)(plan | THUD_STEP_FALL);
    if (hero->kick)
        hero->kick = (ThudU8)(hero->kick - 1);
    else
        plan = (ThudPlan)(plan | THUD_STEP_RUN);
    return (ThudPlan)(plan | THUD_STEP_MOVE);
}

#endif
