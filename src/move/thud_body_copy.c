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
    to->hit_row = from->hit_row;
    to->hit_col = from->hit_col;
#if THUD_EDITS
    to->revision = from->revision;
#endif
#if THUD_BODY_KEEPS_HILL
    thud_copy(&to->hill, &from->hill, sizeof to->hill);
#endif
}

#endif
