/* The shortest way out either keeps its x or ends flush with the side of a solid, since any other
 * could be shortened. So try each such x, and slide up and down from it until clear. */
#include "thud/shapes.h"
#include "thud_span.h"

#define NO_WAY 0xFFFFU
#define LONG_WAY 0x3FFFU /* twice this and two sizes fit in 16 bits */

typedef struct Search {
    const ThudBox THUD_FAR *box;
    const ThudBox THUD_FAR *solids;
    ThudU8 count;
    ThudBox trial;
    ThudU16 length; /* of the best move so far: |dx| + |dy| */
    ThudU16 across; /* its |dx| */
    ThudS16 x, y;   /* where it ends */
} Search;

/* The two places on one axis where a box is flush with a solid. Each is `at` itself when it would
 * be beyond the world. */
static ThudS16 before(ThudS16 at, ThudU16 size, ThudS16 solid)
{
    if (THUD_UNSIGNED(solid) < size) return at;
    return (ThudS16)((ThudU16)solid - size);
}

static ThudS16 after(ThudS16 at, ThudU16 size, ThudS16 solid, ThudU16 solid_size)
{
    if (THUD_DIFFERENCE(32767, solid) < (ThudU16)(solid_size + size - 1U)) return at;
    return (ThudS16)((ThudU16)solid + solid_size);
}

/* Slides the trial box from the box's own y until it is clear, and returns how far that was. It
 * gives up beyond `limit`. */
static ThudU16 slide(Search *search, ThudBool up, ThudU16 limit)
{
    ThudBox *trial = &search->trial;
    const ThudBox THUD_FAR *solid = search->solids;
    ThudU16 width = trial->w;
    ThudU16 right = THUD_SPAN_END(trial->x, width);
    ThudU16 distance = 0;
    ThudU8 to_end = search->count, unchecked = search->count;
    ThudS16 y;

    trial->y = search->box->y;
    while (unchecked != 0) {
        if (THUD_SPAN_NEAR(right, width, solid->x, solid->w) && thud_box_overlap(trial, solid)) {
            if (up)
                y = before(trial->y, trial->h, solid->y);
            else
                y = after(trial->y, trial->h, solid->y, solid->h);
            distance = THUD_DISTANCE(y, search->box->y);
            if (y == trial->y || distance > limit) return NO_WAY;
            trial->y = y;
            unchecked = search->count;
        }
        unchecked--;
        to_end--;
        solid++;
        if (!to_end) {
            to_end = search->count;
            solid = search->solids;
        }
    }
    return distance;
}

static void try_way(Search *search, ThudU16 across, ThudBool up)
{
    ThudU16 length = slide(search, up, (ThudU16)(search->length - across));

    if (length == NO_WAY) return;
    length = (ThudU16)(length + across);
    if (length == search->length) {
        if (across < search->across) return;
        if (across == search->across && search->trial.x >= search->x) return;
    }
    search->length = length;
    search->across = across;
    search->x = search->trial.x;
    search->y = search->trial.y;
}

static void try_x(Search *search, ThudS16 x)
{
    ThudU16 across = THUD_DISTANCE(x, search->box->x);

    if (across > search->length) return;
    if (x == search->x && search->length != NO_WAY) return;
    search->trial.x = x;
    try_way(search, across, 1);
    if (search->length > across) try_way(search, across, 0);
}

ThudSides thud_box_push_out(const ThudBox THUD_FAR *box, const ThudBox THUD_FAR *solids,
                            ThudU8 count, ThudPush THUD_FAR *push)
{
    Search search;
    ThudSides sides = 0;
    ThudU16 right = THUD_SPAN_END(box->x, box->w), margin;

    search.box = box;
    search.solids = solids;
    search.count = count;
    search.trial.w = box->w;
    search.trial.h = box->h;
    search.length = NO_WAY;
    search.across = 0;
    search.x = box->x;
    search.y = box->y;
    try_x(&search, box->x);
    for (; count != 0 && search.length != 0; count--) {
        /* Only a solid within the best length so far has a side worth trying. */
        margin = (ThudU16)(search.length + 1U);
        if (search.length > LONG_WAY ||
            THUD_SPAN_NEAR(right + margin, box->w + margin + margin, solids->x, solids->w)) {
            try_x(&search, before(box->x, box->w, solids->x));
            try_x(&search, after(box->x, box->w, solids->x, solids->w));
        }
        solids++;
    }
    push->dx = (ThudS16)THUD_DIFFERENCE(search.x, box->x);
    push->dy = (ThudS16)THUD_DIFFERENCE(search.y, box->y);
    if (push->dx != 0) sides = push->dx < 0 ? THUD_RIGHT : THUD_LEFT;
    if (push->dy != 0) sides = (ThudSides)(sides | (push->dy < 0 ? THUD_BOTTOM : THUD_TOP));
    return sides;
}
