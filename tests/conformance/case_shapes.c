/* Boxes, pushes, circles, points, hitboxes and masks. */
#include "conformance.h"
#include "random_box.h"
#include "thud/shapes.h"

const ThudU16 conformance_cases = 200;

static ThudBox boxes[5];
static ThudU8 a_mask[3 * 24];
static ThudU8 b_mask[3 * 24];

static void record_box(const ThudBox *box)
{
    RECORD(box->x);
    RECORD(box->y);
    RECORD(box->w);
    RECORD(box->h);
}

static void overlaps(void)
{
    ThudRect rect, other;
    ThudBox shared;
    ThudU8 i;

    random_rect_by(&rect, boxes[0].x, boxes[0].y);
    random_rect_by(&other, boxes[0].x, boxes[0].y);
    for (i = 0; i < 5; i++) {
        RECORD(thud_box_overlap(&boxes[0], &boxes[i]));
        RECORD(thud_box_overlap(&boxes[i], &boxes[1]));
        RECORD(thud_box_overlap_rect(&boxes[i], &rect));
        RECORD(thud_box_overlap_rect(&boxes[i], &other));
    }
    RECORD(thud_rect_overlap(&rect, &other));
    RECORD(thud_rect_contains(&rect, boxes[1].x, boxes[1].y));
    RECORD(thud_box_contains(&boxes[0], boxes[1].x, boxes[1].y));
    RECORD(thud_box_intersect(&boxes[0], &boxes[1], &shared));
    thud_box_offset(&shared, -3, 0);
    record_box(&shared);
}

static void pushes(void)
{
    ThudPush push;

    RECORD(thud_box_push_x(&boxes[0], &boxes[1]));
    RECORD(thud_box_push_y(&boxes[0], &boxes[1]));
    RECORD(thud_box_push(&boxes[0], &boxes[2], &push));
    RECORD(push.dx);
    RECORD(push.dy);
    RECORD(thud_box_push_out(&boxes[0], &boxes[1], 4, &push));
    RECORD(push.dx);
    RECORD(push.dy);
}

static void distances(void)
{
    ThudCircle a, b;
    ThudPoint p, q;

    thud_circle_init(&a, boxes[0].x, boxes[0].y, boxes[0].w);
    thud_circle_init(&b, boxes[1].x, boxes[1].y, boxes[1].w);
    RECORD_TRUTH(thud_circle_overlap(&a, &b));
    RECORD_TRUTH(thud_circle_overlap_box(&a, &boxes[2]));
    thud_point_init(&p, a.x, a.y, random_byte(), boxes[3].w);
    thud_point_init(&q, b.x, b.y, boxes[3].h, random_byte());
    RECORD_TRUTH(thud_point_near(&p, &q, random_below(4000)));
    RECORD_TRUTH(thud_point_near(&p, &q, 65535U));
}

static void sprites(ThudU8 flips)
{
    ThudHitbox hitbox;
    ThudBox placed;
    ThudU8 i;

    hitbox.x = (ThudS8)random_between(-90, 90);
    hitbox.y = (ThudS8)random_between(-20, 20);
    hitbox.w = boxes[2].w;
    hitbox.h = boxes[2].h;
    thud_hitbox_place(&placed, &hitbox, -100, 100, (ThudFlips)(flips & 3), boxes[3].w, boxes[3].h);
    record_box(&placed);
    RECORD_TRUTH(thud_hitbox_cover_rotations(&hitbox, &hitbox, -30, (ThudS8)random_between(-9, 9)));
    RECORD((ThudS16)hitbox.x);
    RECORD((ThudS16)hitbox.y);
    RECORD(hitbox.w);

    if (boxes[0].w > 24 || boxes[0].h > 24 || boxes[1].w > 24 || boxes[1].h > 24) return;
    for (i = 0; i < 3 * 24; i++) {
        a_mask[i] = (ThudU8)(1 << (random_byte() & 7));
        b_mask[i] = (ThudU8)(a_mask[i] * 5);
    }
    RECORD_TRUTH(thud_mask_overlap(&boxes[0], a_mask, (ThudFlips)(flips & 3), &boxes[1], b_mask,
                                   (ThudFlips)(flips >> 2 & 3)));
    RECORD_TRUTH(thud_mask_overlap(&boxes[1], (const ThudU8 *)0, 0, &boxes[0], a_mask,
                                   (ThudFlips)(flips & 3)));
}

void conformance_case(ThudU16 number)
{
    ThudS16 x = random_awkward();
    ThudS16 y = random_awkward();
    ThudU8 i;

    for (i = 0; i < 5; i++) random_box_by(&boxes[i], x, y);
    overlaps();
    pushes();
    distances();
    sprites((ThudU8)number);
}
