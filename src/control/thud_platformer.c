/* The platformer's start, knockback and corners. */
#include "thud_platformer.h"
#include "thud_memory.h"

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
    thud_body_set_passes(body, (ThudZones)(body->passes & ~THUD_ZONE_LADDER));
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
