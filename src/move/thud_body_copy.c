#include "thud/body.h"

#if !THUD_KERNEL_BODY_COPY

#if THUD_BODY_KEEPS_HILL
#include "thud_memory.h"
#endif

void thud_body_copy(ThudBody THUD_FAR *to, const ThudBody THUD_FAR *from)
{
    to->seen = from->seen;
    to->state = from->state;
    to->fx = from->fx;
    to->vx = from->vx;
    to->box.x = from->box.x;
    to->box.y = from->box.y;
    to->box.w = from->box.w;
    to->box.h = from->box.h;
    to->vy = from->vy;
    to->fy = from->fy;
    to->zones = from->zones;
    to->passes = from->passes;
    to->slopes = from->slopes;
    to->ledges = from->ledges;
    to->memory.hit_row = from->memory.hit_row;
    to->memory.support = from->memory.support;
#if THUD_EDITS
    to->memory.revision = from->memory.revision;
    to->memory.era = from->memory.era;
#endif
    to->memory.nearby = from->memory.nearby;
    to->memory.floor = from->memory.floor;
#if THUD_BODY_KEEPS_HILL
    thud_copy(&to->memory.hill, &from->memory.hill, sizeof(ThudHill));
#endif
#if THUD_DEBUG
    to->memory.seal = from->memory.seal;
    to->memory.opening = from->memory.opening;
#endif
}

#endif
