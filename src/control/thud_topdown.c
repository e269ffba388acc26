/* The top-down controller. The hero has one speed and a heading, so on a diagonal both axes always
 * move equally fast. */
#include "thud/topdown.h"
#include "thud_memory.h"
#include "thud_puppet.h"

void thud_topdown_init(ThudTopdown THUD_FAR *hero, const ThudTopdownSettings THUD_ROM *settings,
                       ThudBody THUD_FAR *body, const ThudMap *map)
{
    thud_zero(hero, sizeof *hero);
    hero->settings = settings;
    hero->facing = THUD_BOTTOM;
    hero->puppet.body = body;
    hero->puppet.map = map;
}

void thud_topdown_knock(ThudTopdown THUD_FAR *hero, ThudFix vx, ThudFix vy, ThudU8 frames)
{
    hero->puppet.body->vx = vx;
    hero->puppet.body->vy = vy;
    hero->stunned = frames;
    hero->speed = 0;
    hero->heading = 0;
}

/* speed * 181 / 256, which is 1 / sqrt(2) to within a part in 9,000. */
static ThudFix diagonal(ThudTopdown THUD_FAR *hero, ThudFix speed)
{
    if (hero->scaled_from != speed) {
        hero->scaled_from = speed;
        hero->scaled = (ThudFix)(((ThudU16)speed >> 8) * 181U +
                                 ((ThudU16)(((ThudU16)speed & 255U) * 181U + 128U) >> 8));
    }
    return hero->scaled;
}

/* Gives both axes the same progress through their pixel, so that they step on the same frames: that
 * of the axis that was already under way, if there is one. */
static void synchronise(ThudBody THUD_FAR *body, ThudSides heading, ThudSides under_way)
{
    ThudU8 fx;
    ThudU8 differ; /* XOR with this turns one axis's fraction into the other's */

    differ = 255;
    if (heading == (THUD_LEFT | THUD_TOP) || heading == (THUD_RIGHT | THUD_BOTTOM)) differ = 0;
    if (under_way & THUD_X_SIDES)
        fx = body->fx;
    else if (under_way)
        fx = (ThudU8)(body->fy ^ differ);
    else if (heading & THUD_LEFT)
        fx = 255;
    else
        fx = 0;
    thud_body_set_fractions(body, fx, (ThudU8)(fx ^ differ));
}

/* Sets the speed and returns the heading. */
static ThudSides steer(ThudTopdown THUD_FAR *hero, ThudSides held)
{
    const ThudTopdownSettings THUD_ROM *settings;
    ThudFix speed;

    settings = hero->settings;
    speed = hero->speed;
    if ((held & THUD_X_SIDES) == THUD_X_SIDES) held = (ThudSides)(held & THUD_Y_SIDES);
    if ((held & THUD_Y_SIDES) == THUD_Y_SIDES) held = (ThudSides)(held & THUD_X_SIDES);
    if (!held) {
        speed = (ThudFix)(speed - settings->friction);
        hero->speed = (ThudFix)(speed > 0 ? speed : 0);
        return (ThudSides)(speed > 0 ? hero->heading : 0);
    }
    if (!(hero->facing & held))
        hero->facing = (ThudSides)(held & THUD_X_SIDES ? held & THUD_X_SIDES : held);
    hero->speed = (ThudFix)(speed < settings->speed - settings->accel ? speed + settings->accel
                                                                      : settings->speed);
    return held;
}

/* Slides toward a doorway by a pixel a frame. */
static void nudge(const ThudTopdown THUD_FAR *hero, ThudSides side)
{
    ThudSides across;
    ThudS16 by;

    across = (ThudSides)(side & THUD_X_SIDES ? THUD_Y_SIDES : THUD_X_SIDES);
    by = thud_puppet_corner(&hero->puppet, side, across, hero->settings->nudge);
    if (by) thud_puppet_shift(&hero->puppet, across, (ThudS16)(by < 0 ? -1 : 1));
}

ThudSides thud_topdown_update(ThudTopdown THUD_FAR *hero, ThudButtons buttons)
{
    ThudBody THUD_FAR *body;
    ThudFix speed;
    ThudSides heading;
    ThudSides blocked;

    if (hero->stunned) {
        hero->stunned = (ThudU8)(hero->stunned - 1);
        hero->blocked = thud_puppet_move(&hero->puppet);
        return hero->blocked;
    }
    body = hero->puppet.body;
    buttons = (ThudButtons)(buttons & THUD_ALL_SIDES);
    heading = steer(hero, buttons);
    speed = hero->speed;
    if ((heading & THUD_X_SIDES) && (heading & THUD_Y_SIDES)) {
        if (hero->settings->normalise) speed = diagonal(hero, speed);
        if (heading != hero->heading || hero->blocked)
            synchronise(body, heading, (ThudSides)(heading & hero->heading & ~hero->blocked));
        buttons = 0;
    }
    hero->heading = heading;
    body->vx = body->vy = 0;
    if (heading & THUD_X_SIDES) body->vx = (ThudFix)(heading & THUD_LEFT ? -speed : speed);
    if (heading & THUD_Y_SIDES) body->vy = (ThudFix)(heading & THUD_TOP ? -speed : speed);
    blocked = thud_puppet_move(&hero->puppet);
    hero->blocked = blocked;
    if (blocked & buttons) nudge(hero, blocked);
    return blocked;
}
