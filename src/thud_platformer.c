/* The platformer's jumps, knockback and corners. */
#include "thud_platformer.h"
#include "thud_memory.h"

#define NO_LIMIT 255

void thud_platformer_init(ThudPlatformer THUD_FAR *hero,
                          const ThudPlatformerSettings THUD_ROM *settings, ThudBody THUD_FAR *body,
                          const ThudMap *map)
{
    thud_zero(hero, sizeof *hero);
    hero->settings = settings;
    hero->facing = THUD_RIGHT;
    hero->held = THUD_BUTTON_JUMP; /* a press that began on the title screen is not a jump */
    hero->puppet.body = body;
    hero->puppet.map = map;

    /* As if it had just landed, so that the first frame finds a ladder's top under it. */
    body->fy = 255;
    body->state = (ThudU8)(body->state & ~THUD_FRESH_Y);
    thud_platformer_let_go(hero);
}

void thud_platformer_let_go(ThudPlatformer THUD_FAR *hero)
{
    ThudBody THUD_FAR *body;

    body = hero->puppet.body;
    thud_body_pass(body, (ThudZones)(body->passes & ~THUD_ZONE_LADDER));
    hero->state = THUD_IN_AIR;
    hero->jumping = hero->grace = hero->kick = hero->wall_grace = 0;
}

void thud_platformer_knock(ThudPlatformer THUD_FAR *hero, ThudFix vx, ThudFix vy, ThudU8 frames)
{
    thud_platformer_let_go(hero);
    hero->puppet.body->vx = vx;
    hero->puppet.body->vy = vy;
    hero->stunned = frames;
}

ThudBool thud_platformer_drop(const ThudPlatformer THUD_FAR *hero)
{
    if (hero->puppet.calls) return hero->puppet.calls->drop(hero->puppet.actor);
    return thud_drop(hero->puppet.body, hero->puppet.map);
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

    if (way == THUD_BOTTOM && hero->state == THUD_ON_GROUND && thud_platformer_drop(hero))
        events = THUD_DROPPED;
    else
        events = choose_jump(hero);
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

ThudEvents thud_platformer_busy(ThudPlatformer THUD_FAR *hero)
{
    ThudEvents events;
    ThudSides way;
    ThudU8 parts;

    if (hero->stunned) {
        hero->stunned = (ThudU8)(hero->stunned - 1);
        hero->buffer = 0;
        return thud_platformer_step(hero, THUD_STEP_FALL);
    }
    way = (ThudSides)(hero->held & THUD_BUTTONS_Y);
    if (way == THUD_BUTTONS_Y) way = 0;
    events = (ThudEvents)(hero->buffer ? jump(hero, way) : 0);

    if (hero->state != THUD_ON_LADDER) {
        if (way && !hero->jumping) thud_platformer_grab(hero, way);
    } else if (!way && (hero->held & THUD_BUTTONS_X)) {
        thud_platformer_let_go(hero);
        hero->grace = (ThudU8)(hero->settings->coyote_frames + 1);
    }
    if (hero->state == THUD_ON_LADDER)
        return (ThudEvents)(events | thud_platformer_climb(hero, way));

    parts = (ThudU8)(events & THUD_JUMPED ? 0 : THUD_STEP_FALL);
    if (hero->kick)
        hero->kick = (ThudU8)(hero->kick - 1);
    else
        parts = (ThudU8)(parts | THUD_STEP_RUN);
    return (ThudEvents)(events | thud_platformer_step(hero, parts));
}

/* Eases the head round a corner and finishes the rise, or else ends it. */
void thud_platformer_bump(ThudPlatformer THUD_FAR *hero)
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
    by = thud_puppet_corner(&hero->puppet, THUD_TOP, ways, hero->settings->corner);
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
