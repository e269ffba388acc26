/* Freeing an embedded body. */
#include "thud_mover.h"

#if !THUD_KERNEL_UNSTICK

/* Whether a span can be shifted by `by` within the world, and is worth trying there: unmoved, or
 * with its trailing edge just clear of a cell. */
static ThudBool worth_trying(ThudS16 first, ThudS16 last, ThudS16 by, ThudU16 cell)
{
    if (by < 0) return first >= -32767 - 1 - by && !((ThudU16) ~(last + by) & (cell - 1U));
    return !by || (last <= 32767 - by && !((ThudU16)(first + by) & (cell - 1U)));
}

static ThudBool try_place(ThudBody THUD_FAR *body, const ThudMap *map, ThudS16 dx, ThudS16 dy)
{
    ThudBox THUD_FAR *box;
    ThudS16 x;
    ThudS16 y;
    ThudU16 cell_h;

    box = &body->box;
    x = box->x;
    y = box->y;
    cell_h = THUD_SIZE_Y(map);
#if THUD_SLOPES
    if (!dx) cell_h = 1; /* a slope's surface is at any height */
#endif
    if (!worth_trying(x, THUD_LAST_X(box), dx, THUD_SIZE_X(map)) ||
        worth_trying(y, THUD_LAST_Y(box), dy, cell_h) == 0)
        return 0;
    box->x = (ThudS16)(x + dx);
    box->y = (ThudS16)(y + dy);
    if (!thud_embedded(body, map)) return 1;
    box->x = x;
    box->y = y;
    return 0;
}

ThudBool thud_unstick(ThudBody THUD_FAR *body, const ThudMap *map, ThudU8 reach)
{
    ThudS16 most;
    ThudS16 distance;
    ThudS16 dx;
    ThudS16 dy;

    if (!thud_embedded(body, map)) return 1;
    most = (ThudS16)reach;
    for (distance = 1; distance <= most + most; distance++) {
        for (dy = (ThudS16) - (distance < most ? distance : most); dy <= distance && dy <= most;
             dy++) {
            dx = (ThudS16)(dy < 0 ? distance + dy : distance - dy);
            if (dx > most) continue;
            if (try_place(body, map, (ThudS16)-dx, dy) || (dx && try_place(body, map, dx, dy))) {
                thud_body_place(body, body->box.x, body->box.y);
                return 1;
            }
        }
    }
    return 0;
}

#endif
