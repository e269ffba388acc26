#include "ngpc_aabb/ngpc_aabb.h"

#include "thud/shapes.h"
#include "thud/sweep.h"
#include "thud_span.h"

#define SWEPT_MISS 32

u8 ngpc_rect_overlap(const NgpcRect *a, const NgpcRect *b)
{
    return (u8)THUD_SHAPES_MEET(a, b);
}

u8 ngpc_rect_contains(const NgpcRect *r, s16 px, s16 py)
{
    return (u8)THUD_SHAPE_HOLDS(r, px, py);
}

void ngpc_rect_intersect(const NgpcRect *a, const NgpcRect *b, NgpcRect *out)
{
    thud_box_intersect(a, b, out);
}

void ngpc_rect_offset(NgpcRect *r, s16 dx, s16 dy)
{
    thud_box_offset(r, dx, dy);
}

u8 ngpc_rect_test(const NgpcRect *a, const NgpcRect *b, NgpcCollResult *out)
{
    ThudPush push;
    ThudSides sides;

    if (!out) return thud_box_overlap(a, b);
    sides = thud_box_push(a, b, &push);
    if (!sides) return 0;
    out->sides = sides;
    out->hit = sides;
    out->push_x = push.dx;
    out->push_y = push.dy;
    return 1;
}

static u8 is_clear(const NgpcRect *rect, const NgpcRect *statics, u8 count)
{
    u16 right;
    u16 width;

    width = rect->w;
    right = THUD_SPAN_END(rect->x, width);
    for (; count; count--) {
        if (THUD_SPAN_NEAR(right, width, statics->x, statics->w) && thud_box_overlap(rect, statics))
            return 0;
        statics++;
    }
    return 1;
}

static u16 push_length(s16 dx, s16 dy)
{
    return (u16)((u16)FX_ABS(dx) + (u16)FX_ABS(dy));
}

/* The pass in array order defines the count that is returned. Its position stands too, unless it
 * left an overlap or went the long way round a seam. */
u8 ngpc_rect_test_many(const NgpcRect *moving, const NgpcRect *statics, u8 count, s16 *rx, s16 *ry,
                       u8 *sides_out)
{
    NgpcRect rect;
    const NgpcRect *other;
    ThudPush push;
    ThudSides sides;
    ThudSides pressed;
    u16 right;
    s16 dx;
    s16 dy;
    u8 clear;
    u8 hits;
    u8 last_hit; /* those after it were tested where the pass ended */
    u8 i;

    rect.x = *rx;
    rect.y = *ry;
    rect.w = moving->w;
    rect.h = moving->h;
    right = THUD_SPAN_END(rect.x, rect.w);
    sides = 0;
    hits = 0;
    last_hit = 0;
    other = statics;
    for (i = 0; i < count; i++) {
        if (THUD_SPAN_NEAR(right, rect.w, other->x, other->w)) {
            pressed = thud_box_push(&rect, other, &push);
            if (pressed) {
                sides = (ThudSides)(sides | pressed);
                thud_box_offset(&rect, push.dx, push.dy);
                right = THUD_SPAN_END(rect.x, rect.w);
                hits++;
                last_hit = i;
            }
        }
        other++;
    }
    if (hits) {
        dx = (s16)THUD_DIFFERENCE(rect.x, *rx);
        dy = (s16)THUD_DIFFERENCE(rect.y, *ry);
        clear = is_clear(&rect, statics, last_hit);
        if (!clear || hits > 1) {
            rect.x = *rx;
            rect.y = *ry;
            pressed = thud_box_push_out(&rect, statics, count, &push);
            if (!clear || push_length(push.dx, push.dy) < push_length(dx, dy)) {
                sides = pressed;
                dx = push.dx;
                dy = push.dy;
            }
        }
        *rx = FX_ADD(*rx, dx);
        *ry = FX_ADD(*ry, dy);
    }
    if (sides_out) *sides_out = sides;
    return hits;
}

s16 ngpc_rect_push_x(const NgpcRect *a, const NgpcRect *b)
{
    return thud_box_push_x(a, b);
}

s16 ngpc_rect_push_y(const NgpcRect *a, const NgpcRect *b)
{
    return thud_box_push_y(a, b);
}

void ngpc_swept_aabb(const NgpcRect *a, fx16 vx, fx16 vy, const NgpcRect *b,
                     NgpcSweptResult *result)
{
    ThudImpact impact;

    if (thud_box_sweep_by(a, vx, vy, FX_SHIFT, b, &impact)) {
        result->hit = 1;
        result->t = (fx16)((u16)impact.time >> (8 - FX_SHIFT));
        result->nx = impact.nx;
        result->ny = impact.ny;
    } else {
        result->hit = 0;
        result->t = SWEPT_MISS;
        result->nx = 0;
        result->ny = 0;
    }
}
