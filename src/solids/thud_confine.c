#include "thud_actor.h"

ThudS16 thud_overhang(ThudS16 start, ThudU8 size, ThudS16 area_start, ThudU16 area_size)
{
    ThudU16 inside;

    THUD_ASSERT(area_size >= size, "the area is smaller than the box");
    if (start < area_start) return (ThudS16)(area_start - start);
    inside = (ThudU16)((ThudU16)start - (ThudU16)area_start);
    area_size = (ThudU16)(area_size - size);
    return (ThudS16)(inside > area_size ? -(ThudS16)(inside - area_size) : 0);
}

/* A slope can turn the move across into one up or down, so Y is measured afterwards. */
ThudSides thud_confine(ThudBody THUD_FAR *body, const ThudMap *map, const ThudRect THUD_FAR *area)
{
    ThudS16 by;
    ThudSides crushed;
    ThudU8 ledges;

    if (THUD_CONFINED(&body->box, area)) return 0;
    ledges = body->ledges; /* it is pushed off them */
    body->ledges = THUD_LEDGES_FALL;
    crushed = 0;
    by = thud_overhang(body->box.x, body->box.w, area->x, area->w);
    if (by) crushed = thud_move_by(body, map, by, 0);
    body->ledges = ledges;
    by = thud_overhang(body->box.y, body->box.h, area->y, area->h);
    if (by) crushed = (ThudSides)(crushed | thud_move_by(body, map, 0, by));
    return crushed;
}
