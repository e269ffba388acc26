#include "thud/topdown.h"

static const ThudTopdownSettings defaults = THUD_TOPDOWN_DEFAULTS;

/* Not thud_copy(), which may be in another bank than the table. */
void thud_topdown_defaults(ThudTopdownSettings *settings)
{
    settings->speed = defaults.speed;
    settings->accel = defaults.accel;
    settings->friction = defaults.friction;
    settings->normalise = defaults.normalise;
    settings->nudge = defaults.nudge;
}
