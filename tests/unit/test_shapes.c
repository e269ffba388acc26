/* Boxes, pushes, circles and points, each against a search or wide arithmetic. */
#include <stdlib.h>

#include "support/random_shapes.h"

enum { CASES = 100000 };

/* Mostly close together; sometimes a multiple of 256 apart, or anywhere. */
static void random_two(ThudBox *a, ThudBox *b)
{
    const int x = random_place(), y = random_place(), choice = random_between(0, 7);

    *a = random_box_near(x, y, 12);
    if (choice == 0)
        *b = random_box_near(x + 256 * random_between(-2, 2), y - 256, 12);
    else if (choice == 1)
        *b = random_box_near(random_place(), y, 12);
    else
        *b = random_box_near(x, y, choice == 2 ? 260 : 12);
}

static bool holds_pixel(int x, int y, int w, int h, int at_x, int at_y)
{
    return at_x >= x && at_x < x + w && at_y >= y && at_y < y + h;
}

static void k22_boxes_that_touch_do_not_overlap(void **state)
{
    const ThudBox a = {0, 0, 8, 8};
    const ThudBox touching[] = {{8, 0, 8, 8}, {-8, 0, 8, 8}, {0, 8, 8, 8}, {0, -8, 8, 8}};
    const ThudBox inside[] = {{7, 0, 8, 8}, {-7, 0, 8, 8}, {0, 7, 8, 8}, {0, -7, 8, 8}};

    (void)state;
    for (int i = 0; i < 4; i++) {
        assert_false(thud_box_overlap(&a, &touching[i]));
        assert_false(thud_box_overlap(&touching[i], &a));
        assert_true(thud_box_overlap(&a, &inside[i]));
        assert_true(thud_box_overlap(&inside[i], &a));
    }
}

static void an_empty_box_overlaps_nothing(void **state)
{
    (void)state;
    assert_false(thud_box_overlap(&(ThudBox){4, 4, 0, 0}, &(ThudBox){0, 0, 8, 8}));
    assert_false(thud_box_overlap(&(ThudBox){0, 0, 8, 8}, &(ThudBox){4, 4, 2, 0}));
}

static void overlap_and_contains_match_wide_arithmetic(void **state)
{
    (void)state;
    random_seed(1);
    for (int i = 0; i < CASES; i++) {
        ThudBox a, b;

        random_two(&a, &b);
        const ThudRect r = random_rect_near(a.x, a.y, 12), s = random_rect_near(b.x, b.y, 12);

        assert_int_equal(thud_box_overlap(&a, &b), SHARE_A_PIXEL(a, b));
        assert_int_equal(thud_box_overlap_rect(&b, &r), SHARE_A_PIXEL(b, r));
        assert_int_equal(thud_rect_overlap(&r, &s), SHARE_A_PIXEL(r, s));
        assert_int_equal(thud_box_contains(&a, b.x, b.y),
                         holds_pixel(a.x, a.y, a.w, a.h, b.x, b.y));
        assert_int_equal(thud_rect_contains(&r, b.x, b.y),
                         holds_pixel(r.x, r.y, r.w, r.h, b.x, b.y));
    }
}

static int count_shared(int a, int a_size, int b, int b_size, int *first)
{
    int count = 0;

    for (int at = a + a_size - 1; at >= a; at--) {
        if (at < b || at >= b + b_size) continue;
        *first = at;
        count++;
    }
    return count;
}

static void the_intersection_is_the_shared_pixels(void **state)
{
    (void)state;
    random_seed(2);
    for (int i = 0; i < CASES; i++) {
        ThudBox a, b;
        int x = 0, y = 0;

        random_two(&a, &b);
        const int w = count_shared(a.x, a.w, b.x, b.w, &x),
                  h = count_shared(a.y, a.h, b.y, b.h, &y);
        const ThudBox expected = w && h ? (ThudBox){x, y, w, h} : (ThudBox){0, 0, 0, 0};
        ThudBox *shared = i & 1 ? &a : &b;

        assert_int_equal(thud_box_intersect(&a, &b, shared), w && h);
        assert_memory_equal(shared, &expected, sizeof expected);
    }
}

static void an_offset_moves_only_the_corner(void **state)
{
    (void)state;
    random_seed(3);
    for (int i = 0; i < 1000; i++) {
        ThudBox box = random_box_near(0, 0, 16000);
        const int dx = random_between(-16000, 16000), dy = random_between(-16000, 16000);
        const ThudBox expected = {box.x + dx, box.y + dy, box.w, box.h};

        thud_box_offset(&box, dx, dy);
        assert_memory_equal(&box, &expected, sizeof expected);
    }
}

static int shorter_flush(int a, int a_size, int b, int b_size)
{
    const int back = b - a_size - a, forth = b + b_size - a;

    if (abs(back) == abs(forth)) return back;
    return abs(back) < abs(forth) ? back : forth;
}

static void a_push_on_one_axis_is_the_shorter_flush_move(void **state)
{
    (void)state;
    random_seed(4);
    for (int i = 0; i < CASES; i++) {
        ThudBox a, b;

        random_two(&a, &b);
        const int dx = shorter_flush(a.x, a.w, b.x, b.w), dy = shorter_flush(a.y, a.h, b.y, b.h);

        if (abs(dx) <= INT16_MAX) assert_int_equal(thud_box_push_x(&a, &b), dx);
        assert_int_equal(thud_box_push_y(&a, &b), dy);
    }
}

static int steps_to_leave(int a, int a_size, int b, int b_size, int step)
{
    int steps = 0;

    while (spans_share_a_pixel(a + steps * step, a_size, b, b_size)) steps++;
    return steps;
}

static void the_push_is_the_shortest_way_out(void **state)
{
    (void)state;
    random_seed(5);
    for (int i = 0; i < CASES; i++) {
        ThudBox a, b;
        ThudPush push = {9, 9};
        int dx = 0, dy = 0, sides = 0;

        random_two(&a, &b);
        if (SHARE_A_PIXEL(a, b)) {
            const int left = steps_to_leave(a.x, a.w, b.x, b.w, -1);
            const int right = steps_to_leave(a.x, a.w, b.x, b.w, 1);
            const int up = steps_to_leave(a.y, a.h, b.y, b.h, -1);
            const int down = steps_to_leave(a.y, a.h, b.y, b.h, 1);

            dx = left <= right ? -left : right;
            dy = up <= down ? -up : down;
            if (abs(dx) <= abs(dy)) sides |= dx < 0 ? THUD_RIGHT : THUD_LEFT;
            if (abs(dy) <= abs(dx)) sides |= dy < 0 ? THUD_BOTTOM : THUD_TOP;
            if (abs(dx) <= abs(dy))
                dy = 0;
            else
                dx = 0;
        }
        assert_int_equal(thud_box_push(&a, &b, &push), sides);
        assert_int_equal(push.dx, dx);
        assert_int_equal(push.dy, dy);
    }
}

static void a_wall_is_not_ground(void **state)
{
    ThudPush push;

    (void)state;
    assert_int_equal(thud_box_push(&(ThudBox){0, 0, 8, 8}, &(ThudBox){7, 0, 8, 64}, &push),
                     THUD_RIGHT);
}

static void a_seam_does_not_snag(void **state)
{
    const ThudBox floor[] = {{0, 8, 8, 8}, {8, 8, 8, 8}, {16, 8, 8, 8}};
    const ThudBox wall[] = {{8, 0, 8, 8}, {8, 8, 8, 8}, {8, 16, 8, 8}};
    ThudPush push;

    (void)state;
    for (int at = 0; at <= 16; at++) {
        assert_int_equal(thud_box_push_out(&(ThudBox){at, 2, 8, 8}, floor, 3, &push), THUD_BOTTOM);
        assert_true(push.dx == 0 && push.dy == -2);
        assert_int_equal(thud_box_push_out(&(ThudBox){14, at, 8, 8}, wall, 3, &push), THUD_LEFT);
        assert_true(push.dx == 2 && push.dy == 0);
    }
}

static bool is_clear(const ThudBox *box, int dx, int dy, const ThudBox *solids, int count)
{
    const int x = box->x + dx, y = box->y + dy;

    if (fit_in_world(x, box->w) != x || fit_in_world(y, box->h) != y) return false;
    for (int i = 0; i < count; i++)
        if (SHARE_A_PIXEL(((ThudBox){x, y, box->w, box->h}), solids[i])) return false;
    return true;
}

/* Tries every move, in the order of preference. */
static ThudPush search_way_out(const ThudBox *box, const ThudBox *solids, int count)
{
    for (int length = 0;; length++)
        for (int across = length; across >= 0; across--)
            for (int way = 0; way < 4; way++) {
                const int dx = way & 2 ? across : -across;
                const int dy = way & 1 ? length - across : across - length;

                if (is_clear(box, dx, dy, solids, count)) return (ThudPush){dx, dy};
            }
}

static void pushing_out_of_many_finds_the_nearest_clear_place(void **state)
{
    (void)state;
    random_seed(6);
    for (int i = 0; i < 10000; i++) {
        const int x = random_place(), y = random_place(), count = random_between(0, 8);
        ThudBox boxes[9];
        ThudPush push;

        for (int j = 0; j <= count; j++) {
            do boxes[j] = random_box_near(x, y, 12);
            while (boxes[j].w > 24 || boxes[j].h > 24);
        }
        const ThudPush best = search_way_out(boxes, boxes + 1, count);
        const int sides = (best.dx < 0) * THUD_RIGHT | (best.dx > 0) * THUD_LEFT |
                          (best.dy < 0) * THUD_BOTTOM | (best.dy > 0) * THUD_TOP;

        assert_int_equal(thud_box_push_out(boxes, boxes + 1, count, &push), sides);
        assert_int_equal(push.dx, best.dx);
        assert_int_equal(push.dy, best.dy);
    }
}

static bool nearer_than(int64_t dx, int64_t dy, int64_t reach)
{
    return dx * dx + dy * dy < reach * reach;
}

static int nearest_distance(int at, int start, int size)
{
    int nearest = abs(at - start);

    for (int edge = start; edge <= start + size; edge++)
        if (abs(at - edge) < nearest) nearest = abs(at - edge);
    return nearest;
}

static void circles_match_wide_arithmetic(void **state)
{
    (void)state;
    random_seed(7);
    for (int i = 0; i < CASES; i++) {
        ThudBox a, b;
        ThudCircle c, d;

        random_two(&a, &b);
        thud_circle_init(&c, a.x, a.y, a.w);
        thud_circle_init(&d, b.x, b.y, b.w);
        assert_int_equal(thud_circle_overlap(&c, &d), nearer_than(a.x - b.x, a.y - b.y, a.w + b.w));
        assert_int_equal(
            thud_circle_overlap_box(&c, &b),
            b.w && b.h &&
                nearer_than(nearest_distance(a.x, b.x, b.w), nearest_distance(a.y, b.y, b.h), a.w));
    }
}

static void circles_are_exact_all_round_every_rim(void **state)
{
    (void)state;
    for (int reach = 1; reach <= 510; reach++) {
        const ThudCircle centre = {0, 0, reach / 2};
        int dy = reach;

        for (int dx = 0; dx < reach; dx++) {
            while (!nearer_than(dx, dy, reach)) dy--;
            assert_true(thud_circle_overlap(&centre, &(ThudCircle){dx, dy, reach - reach / 2}));
            assert_false(
                thud_circle_overlap(&centre, &(ThudCircle){dx, dy + 1, reach - reach / 2}));
        }
    }
}

static void nearness_matches_wide_arithmetic(void **state)
{
    (void)state;
    random_seed(8);
    for (int i = 0; i < CASES; i++) {
        ThudBox a, b;
        ThudPoint p, q;

        random_two(&a, &b);
        thud_point_init(&p, a.x, a.y, random_between(0, 255), a.w);
        thud_point_init(&q, b.x, b.y, random_between(0, 255), b.w);
        const int dx = abs((p.x - q.x) * 256 + p.fx - q.fx),
                  dy = abs((p.y - q.y) * 256 + p.fy - q.fy);
        const int far = dx > dy ? dx : dy;

        assert_int_equal(thud_point_near(&p, &q, UINT16_MAX), far < UINT16_MAX);
        if (far >= UINT16_MAX) continue;
        assert_false(thud_point_near(&p, &q, far));
        assert_true(thud_point_near(&p, &q, far + 1));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(k22_boxes_that_touch_do_not_overlap),
        cmocka_unit_test(an_empty_box_overlaps_nothing),
        cmocka_unit_test(overlap_and_contains_match_wide_arithmetic),
        cmocka_unit_test(the_intersection_is_the_shared_pixels),
        cmocka_unit_test(an_offset_moves_only_the_corner),
        cmocka_unit_test(a_push_on_one_axis_is_the_shorter_flush_move),
        cmocka_unit_test(the_push_is_the_shortest_way_out),
        cmocka_unit_test(a_wall_is_not_ground),
        cmocka_unit_test(a_seam_does_not_snag),
        cmocka_unit_test(pushing_out_of_many_finds_the_nearest_clear_place),
        cmocka_unit_test(circles_match_wide_arithmetic),
        cmocka_unit_test(circles_are_exact_all_round_every_rim),
        cmocka_unit_test(nearness_matches_wide_arithmetic),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
