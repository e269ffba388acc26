#include "thud_questions.h"

#if !THUD_KERNEL_RESIZE

/* Gives a span a new size. `anchor` has bit 0 to hold its start and bit 1 its end.
 * Returns zero if it would leave the world. */
static ThudBool resize_span(ThudS16 *start, ThudU8 from, ThudU8 to, ThudU8 anchor)
{
    ThudS16 shift;

    shift = (ThudS16)((ThudS16)(from >> 1) - (ThudS16)(to >> 1));
    if (anchor & 1U) shift = 0;
    if (anchor & 2U) shift = (ThudS16)((ThudS16)from - (ThudS16)to);
    if (shift < 0 && *start < -32767 - 1 - shift) return 0;
    *start = (ThudS16)(*start + shift);
    return *start <= 32767 - ((ThudS16)to - 1);
}

ThudBool thud_resize(ThudBody THUD_FAR *body, const ThudMap *map, ThudU8 w, ThudU8 h,
                     ThudSides anchor)
{
    THUD_LOCAL ThudBox box;

    THUD_ASSERT(w && h, "body has no width or height");
    THUD_ASSERT((anchor & THUD_X_SIDES) != THUD_X_SIDES && (anchor & THUD_Y_SIDES) != THUD_Y_SIDES,
                "anchor has opposite sides");
    box.x = body->box.x;
    box.y = body->box.y;
    box.w = w;
    box.h = h;
    if (w != body->box.w && !resize_span(&box.x, body->box.w, w, anchor)) return 0;
    if (!resize_span(&box.y, body->box.h, h, (ThudU8)(anchor >> 2))) return 0;
    if (thud_box_embedded(&box, map, body->passes)) return 0;
    body->box.x = box.x;
    body->box.y = box.y;
    body->box.w = w;
    body->box.h = h;
    THUD_FORGET(body);
    return 1;
}

#endif
