#include "thud_mover.h"

void thud_body_set_fractions(ThudBody THUD_FAR *body, ThudU8 fx, ThudU8 fy)
{
    body->fx = fx;
    body->fy = fy;
    body->state = (ThudU8)(body->state & ~THUD_FRESH);
}

void thud_body_set_passes(ThudBody THUD_FAR *body, ThudZones zones)
{
    if (body->passes == zones) return;
    body->passes = zones;
    THUD_FORGET(body);
}

void thud_body_set_slopes(ThudBody THUD_FAR *body, ThudU8 mode)
{
    THUD_ASSERT(mode <= THUD_SLOPES_STOP, "not a THUD_SLOPES_ mode");
    body->slopes = mode;
    THUD_FORGET(body);
}
