/* The top-down controller. The hero has one speed and a heading, so on a diagonal both axes always
 * move equally fast. */
#include "thud_topdown.h"
#include "thud_memory.h"

void thud_topdown_init(ThudTopdown THUD_FAR *hero, const ThudTopdownSettings THUD_ROM *settings,
                       ThudBody THUD_FAR *body, const ThudMap *map)
{
    THUD_ASSERT_MAPPED(settings, "thud_topdown_init: the settings");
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

/* 181 / 256 is 1 / sqrt(2) to within a part in 9,000. Most consoles have no multiply, so it is
 * 3 * 64 - 3 * 4 + 1. */
static ThudU16 times_181(ThudU8 value)
{
    ThudU16 twelve;

    twelve = (ThudU16)((ThudU16)((ThudU16)value + (ThudU16)value + (ThudU16)value) << 2);
    return (ThudU16)((ThudU16)(twelve << 4) - twelve + (ThudU16)value);
}

ThudFix thud_topdown_diagonal(ThudFix length)
{
    return (ThudFix)(times_181((ThudU8)((ThudU16)length >> 8)) +
                     ((ThudU16)(times_181((ThudU8)length) + 128U) >> 8));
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

ThudFix thud_topdown_go_diagonally(ThudTopdown THUD_FAR *hero, ThudSides heading)
{
    if (heading != hero->heading || hero->blocked)
        synchronise(hero->puppet.body, heading,
                    (ThudSides)(heading & hero->heading & ~hero->blocked));
    if (!hero->settings->normalise) return hero->speed;
    if (hero->scaled_from != hero->speed) {
        hero->scaled_from = hero->speed;
        hero->scaled = thud_topdown_diagonal(hero->speed);
    }
    return hero->scaled;
}
