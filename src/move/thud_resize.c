#include "thud_mover.h"

/* Where a span starts once its size changes. `anchor` has bit 0 to hold its start and bit 1 its
 * end. Returns zero if it would leave the world. */
static ThudBool resize_span(ThudS16 *start, ThudU8 from, ThudU8 to, ThudU16 anchor)
{
    ThudS16 shift;

    shift = 0;
    if (anchor == 2) shift = (ThudS16)((ThudS16)from - (ThudS16)to);
    if (anchor == 0) shift = (ThudS16)((ThudS16)(from >> 1) - (ThudS16)(to >> 1));
    if (shift < 0 && *start < -32767 - 1 - shift) return 0;
    *start = (ThudS16)(*start + shift);
    return *start <= 32767 - ((ThudS16)to - 1);
}

ThudBool thud_resize(ThudBody THUD_FAR *body, const ThudMap *map, ThudU8 w, ThudU8 h,
                     ThudSides anchor)
{
    ThudBody resized;

    THUD_ASSERT(w && h, "body has no width or height");
    THUD_ASSERT((anchor & THUD_X_SIDES) != THUD_X_SIDES && (anchor & THUD_Y_SIDES) != THUD_Y_SIDES,
                "anchor has opposite sides");
    thud_body_copy(&resized, body);
    if (!resize_span(&resized.box.x, body->box.w, w, (ThudU16)(anchor & 3U)) ||
        resize_span(&resized.box.y, body->box.h, h, (ThudU16)(((ThudU16)anchor >> 2) & 3U)) == 0)
        return 0;
    resized.box.w = w;
    resized.box.h = h;
    if (thud_embedded(&resized, map)) return 0;
    THUD_FORGET(&resized);
    thud_body_copy(body, &resized);
    return 1;
}
