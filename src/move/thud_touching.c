#include "thud_questions.h"

#if THUD_KERNEL_TOUCHING
#define thud_touching thud_touching_c
#endif

ThudSides thud_touching(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides sides)
{
    ThudBody probe;
    ThudSides touching;

    touching = 0;
    if (THUD_REMEMBERS(body, map)) touching = (ThudSides)(body->state & sides & THUD_ALL_SIDES);
    sides = (ThudSides)((sides ^ touching) & THUD_ALL_SIDES);
    if (!sides) return touching;

    /* From the middle of a pixel, the smallest velocity presses on a side and moves nothing. */
    thud_body_copy(&probe, body);
    probe.ledges = THUD_LEDGES_FALL;
    thud_body_set_fractions(&probe, 128, 128);
    if (sides & (THUD_LEFT | THUD_TOP)) {
        probe.vx = (ThudFix)(sides & THUD_LEFT ? -1 : 0);
        probe.vy = (ThudFix)(sides & THUD_TOP ? -1 : 0);
        touching = (ThudSides)(touching | thud_move(&probe, map));
    }
    if (sides & (THUD_RIGHT | THUD_BOTTOM)) {
        probe.vx = (ThudFix)(sides & THUD_RIGHT ? 1 : 0);
        probe.vy = (ThudFix)(sides & THUD_BOTTOM ? 1 : 0);
        touching = (ThudSides)(touching | thud_move(&probe, map));
    }
    return touching;
}
