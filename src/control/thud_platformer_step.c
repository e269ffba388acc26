/* An ordinary frame of the platformer: run, fall, move, and see where that ended. */
#include "thud_platformer.h"

#if !THUD_KERNEL_PLATFORMER

#include "thud_platformer_begin.h"

static void run(ThudPlatformer THUD_FAR *hero, ThudBody THUD_FAR *body)
{
    const ThudPlatformerSettings THUD_ROM *settings;
    ThudFix speed; /* along `way` */
    ThudFix top;
    ThudFix accel;
    ThudFix friction;
    ThudSides way;

    settings = hero->settings;
    accel = hero->state == THUD_ON_GROUND ? settings->run_accel : settings->air_accel;
    friction = hero->state == THUD_ON_GROUND ? settings->run_friction : settings->air_friction;
    way = (ThudSides)(hero->held & THUD_BUTTONS_X);
    if (way == THUD_LEFT || way == THUD_RIGHT) {
        hero->facing = way;
        top = settings->run_speed;
    } else {
        way = THUD_X_SIDE(body->vx);
        top = 0;
    }
    speed = (ThudFix)(way == THUD_LEFT ? -body->vx : body->vx);
    if (speed > top) {
        speed = (ThudFix)(speed - friction);
        if (speed < top) speed = top;
    } else {
        if (speed < 0) speed = (ThudFix)(speed + friction);
        speed = (ThudFix)(speed + accel);
        if (speed > top) speed = top;
    }
    body->vx = (ThudFix)(way == THUD_LEFT ? -speed : speed);
}

static void fall(ThudPlatformer THUD_FAR *hero, ThudBody THUD_FAR *body)
{
    const ThudPlatformerSettings THUD_ROM *settings;
    ThudFix vy;
    ThudFix cap;

    settings = hero->settings;
    vy = (ThudFix)(body->vy + settings->gravity);
    if (vy >= 0) {
        hero->jumping = 0;
        cap = hero->state == THUD_ON_WALL ? settings->wall_slide : settings->max_fall;
        if (vy > cap) vy = cap;
    } else if (hero->jumping && !(hero->held & THUD_BUTTON_JUMP) && vy < -settings->jump_cut) {
        vy = (ThudFix)-settings->jump_cut;
    }
    body->vy = vy;
}

static void stay_aloft(ThudPlatformer THUD_FAR *hero, const ThudBody THUD_FAR *body)
{
    ThudSides wall;

    if (hero->state == THUD_ON_GROUND)
        hero->grace = hero->settings->coyote_frames;
    else if (hero->grace)
        hero->grace = (ThudU8)(hero->grace - 1);
    if (hero->wall_grace) hero->wall_grace = (ThudU8)(hero->wall_grace - 1);
    hero->state = THUD_IN_AIR;
    wall = (ThudSides)(hero->blocked & THUD_X_SIDES);
    if (!wall) return;
    hero->wall = wall;
    hero->wall_grace = (ThudU8)(hero->settings->coyote_frames + 1);
    if ((hero->held & wall) && body->vy >= 0 && hero->settings->wall_slide)
        hero->state = THUD_ON_WALL;
}

THUD_IWRAM(CONTROLLERS, thud_platformer_step)
ThudEvents thud_platformer_step(register ThudPlatformer THUD_FAR *hero, ThudPlan plan)
{
    register ThudBody THUD_FAR *body;

    body = hero->puppet.body;
    if (plan & THUD_STEP_RUN) run(hero, body);
    if (plan & THUD_STEP_FALL) fall(hero, body);
    if (!(plan & THUD_STEP_MOVE)) return plan;
    plan = (ThudPlan)(plan & ~THUD_STEP_ALL);

#if THUD_SLOPES
    hero->from_x = body->box.x;
#endif
    hero->from_y = body->box.y;
    hero->from_fy = body->fy;
#if THUD_LADDERS
    if (hero->perched)
        hero->blocked = thud_platformer_perch(hero);
    else
#endif
        hero->blocked = THUD_PUPPET_MOVE(&hero->puppet);
    if (hero->blocked & THUD_TOP) thud_platformer_bump(hero);
#if THUD_LADDERS
    /* A fall of more than its height can take it right through a short ladder. */
    if ((body->zones & THUD_ZONE_LADDER) ||
        (body->vy > 0 && (ThudU8)((ThudU16)body->vy >> 8) >= body->box.h))
        thud_platformer_catch(hero);
    hero->feet = (ThudU8)THUD_FEET(&body->box);
#endif
    if (hero->blocked & THUD_X_SIDES) body->vx = 0;
    if (!(hero->blocked & THUD_BOTTOM)) {
        stay_aloft(hero, body);
        return plan;
    }
    body->vy = 0;
    if (hero->state == THUD_ON_GROUND) return plan;
    hero->state = THUD_ON_GROUND;
    hero->kick = hero->wall_grace = hero->air_jumps = hero->wall_jumps = hero->bare = 0;
    return (ThudEvents)(plan | THUD_LANDED);
}

THUD_IWRAM(CONTROLLERS, thud_platformer_update)
ThudEvents thud_platformer_update(ThudPlatformer THUD_FAR *hero, ThudButtons buttons)
{
    return thud_platformer_step(hero, begin(hero, buttons));
}

#endif
