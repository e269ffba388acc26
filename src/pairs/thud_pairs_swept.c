#include "thud/shapes.h"
#include "thud_pair_slots.h"
#include "thud_span.h"
#include "thud_sweep_axis.h"

/* A member's move since the last search. */
typedef struct Path {
    ThudSweptSpan x, y;
} Path;

void thud_pairs_add_trail(ThudPairs THUD_FAR *pairs, ThudU8 id, ThudTrail THUD_FAR *trail)
{
    ThudPairSlot THUD_FAR *slot;

    thud_pairs_remove_trail(pairs, id);
    slot = &pairs->slots[id];
    THUD_ASSERT(slot->shape && !(slot->state & THUD_SLOT_AREA),
                "thud_pairs_add_trail: the id is not a member with a box");
    slot->state = (ThudU8)(slot->state | THUD_SLOT_SWEPT);
    trail->x = THUD_SLOT_BOX(slot)->x;
    trail->y = THUD_SLOT_BOX(slot)->y;
    trail->id = id;
    trail->next = pairs->trails;
    pairs->trails = trail;
}

static void trace(Path *path, const ThudBox THUD_FAR *box, ThudS16 x, ThudS16 y)
{
    THUD_SWEPT_SPAN(path->x, x, box->w, (ThudS16)THUD_DIFFERENCE(box->x, x), 0);
    THUD_SWEPT_SPAN(path->y, y, box->h, (ThudS16)THUD_DIFFERENCE(box->y, y), 0);
}

static void list_if_crossed(ThudPairs THUD_FAR *pairs, ThudU8 a, const Path *a_path, ThudU8 b,
                            const Path *b_path)
{
    ThudSweptAxis x, y;
    ThudU16 count = pairs->count;

    if (!thud_sweep_axis(&x, &a_path->x, &b_path->x, 0)) return;
    if (!thud_sweep_axis(&y, &a_path->y, &b_path->y, 0)) return;
    if (!thud_sweep_both(&x, &y, 0) || thud_pairs_hit(pairs, a, b)) return;
    thud_pairs_append(pairs, a, b);
    if (pairs->count != count) pairs->passed++;
}

/* Against the members that have no trail. Most are nowhere near the rectangle round the path. */
static void cross_still(ThudPairs THUD_FAR *pairs, const ThudPairSlot THUD_FAR *mover,
                        const Path *path)
{
    const ThudBox THUD_FAR *box = THUD_SLOT_BOX(mover);
    const ThudPairSlot THUD_FAR *slot;
    ThudGroups meets = mover->meets;
    ThudRect hull;
    Path still;

    hull.x = (ThudS16)(box->x < path->x.start ? box->x : path->x.start);
    hull.y = (ThudS16)(box->y < path->y.start ? box->y : path->y.start);
    hull.w = (ThudU16)(THUD_DISTANCE(box->x, path->x.start) + path->x.size);
    hull.h = (ThudU16)(THUD_DISTANCE(box->y, path->y.start) + path->y.size);
    for (slot = pairs->head.next; slot->shape; slot = slot->next) {
        if (!(slot->group & meets) || (slot->state & THUD_SLOT_SWEPT)) continue;
        box = THUD_SLOT_BOX(slot);
        if (!thud_box_overlap_rect(box, &hull)) continue;
        trace(&still, box, box->x, box->y);
        list_if_crossed(pairs, mover->id, path, slot->id, &still);
    }
    for (slot = pairs->areas; slot; slot = slot->next) {
        if (!(slot->group & meets) || thud_rect_overlap(THUD_SLOT_RECT(slot), &hull) == 0) continue;
        THUD_SWEPT_SPAN(still.x, THUD_SLOT_RECT(slot)->x, THUD_SLOT_RECT(slot)->w, 0, 0);
        THUD_SWEPT_SPAN(still.y, THUD_SLOT_RECT(slot)->y, THUD_SLOT_RECT(slot)->h, 0, 0);
        list_if_crossed(pairs, mover->id, path, slot->id, &still);
    }
}

void thud_pairs_find_swept(ThudPairs THUD_FAR *pairs)
{
    ThudTrail THUD_FAR *trail;
    const ThudTrail THUD_FAR *later;
    const ThudPairSlot THUD_FAR *mover;
    const ThudPairSlot THUD_FAR *other;
    Path path, other_path;

    for (trail = pairs->trails; trail; trail = trail->next) {
        mover = &pairs->slots[trail->id];
        trace(&path, THUD_SLOT_BOX(mover), trail->x, trail->y);
        if (path.x.speed != 0 || path.y.speed != 0) cross_still(pairs, mover, &path);
        for (later = trail->next; later; later = later->next) {
            other = &pairs->slots[later->id];
            if (!(other->group & mover->meets)) continue;
            trace(&other_path, THUD_SLOT_BOX(other), later->x, later->y);
            list_if_crossed(pairs, trail->id, &path, later->id, &other_path);
        }
        trail->x = THUD_SLOT_BOX(mover)->x;
        trail->y = THUD_SLOT_BOX(mover)->y;
    }
}
