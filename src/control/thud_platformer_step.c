/* An ordinary frame of the platformer: run, fall, move, and see where that ended. */
#include "thud_platformer.h"

#if !THUD_KERNEL_PLATFORMER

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

THUD_IWRAM(thud_platformer_step)
ThudEvents thud_platformer_step(ThudPlatformer THUD_FAR *hero, ThudU8 parts)
{
    ThudBody THUD_FAR *body;

    body = hero->puppet.body;
    if (parts & THUD_STEP_RUN) run(hero, body);
    if (parts & THUD_STEP_FALL) fall(hero, body);
    hero->from_y = body->box.y;
    hero->from_fy = body->fy;
    hero->blocked = THUD_PUPPET_MOVE(&hero->puppet);
    if (hero->blocked & THUD_TOP) thud_platformer_bump(hero);
    if (body->zones & THUD_ZONE_LADDER) thud_platformer_ladder_top(hero);
    if (hero->blocked & THUD_X_SIDES) body->vx = 0;
    if (!(hero->blocked & THUD_BOTTOM)) {
        stay_aloft(hero, body);
        return 0;
    }
    body->vy = 0;
    if (hero->state == THUD_ON_GROUND) return 0;
    hero->state = THUD_ON_GROUND;
    hero->kick = hero->wall_grace = hero->air_jumps = hero->wall_jumps = 0;
    return THUD_LANDED;
}

THUD_IWRAM(thud_platformer_update)
ThudEvents thud_platformer_update(ThudPlatformer THUD_FAR *hero, ThudButtons buttons)
{
    if (buttons & ~hero->held & THUD_BUTTON_JUMP)
        hero->buffer = (ThudU8)(hero->settings->buffer_frames + 1);
    hero->held = buttons;
    if (hero->buffer || hero->stunned || hero->kick || (buttons & THUD_BUTTONS_Y) ||
        hero->state == THUD_ON_LADDER)
        return thud_platformer_busy(hero);
    return thud_platformer_step(hero, THUD_STEP_RUN | THUD_STEP_FALL);
}

#endif
