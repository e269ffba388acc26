/* The swept test against rational arithmetic, and that against small steps. */
#include "support/exact_sweep.h"
#include "support/random_shapes.h"

enum { CASES = 300000 };

static const ThudImpact untouched = {77, 77, 77, 77};

static ExactAxis axis_of(int a, int a_size, int b, int b_size, int bits, int speed)
{
    const int64_t unit = 1 << bits;

    return (ExactAxis){a * unit, a_size * unit, b * unit, b_size * unit, speed};
}

static void check_impact(ThudBool hit, const ThudImpact *impact, ExactImpact exact, int vx, int vy)
{
    ThudImpact expected = untouched;

    if (exact.hit && exact.on_x)
        expected = (ThudImpact){exact.time, vx > 0 ? THUD_RIGHT : THUD_LEFT, vx > 0 ? -1 : 1, 0};
    else if (exact.hit)
        expected = (ThudImpact){exact.time, vy > 0 ? THUD_BOTTOM : THUD_TOP, 0, vy > 0 ? -1 : 1};
    assert_int_equal(hit, exact.hit);
    assert_memory_equal(impact, &expected, sizeof expected);
}

static ExactImpact check_by(ThudBox a, int dx, int dy, int bits, ThudBox b)
{
    const ExactImpact exact =
        exact_sweep(axis_of(a.x, a.w, b.x, b.w, bits, dx), axis_of(a.y, a.h, b.y, b.h, bits, dy));
    ThudImpact impact = untouched;

    check_impact(thud_box_sweep_by(&a, dx, dy, bits, &b, &impact), &impact, exact, dx, dy);
    assert_int_equal(thud_box_sweep_by(&a, dx, dy, bits, &b, NULL), exact.hit);
    return exact;
}

/* Every entry and departure is a multiple of 1/60 of the frame, so 120 steps miss nothing. */
static void every_small_case_matches_small_steps(void **state)
{
    (void)state;
    for (int place = 0; place < 15 * 15; place++)
        for (int move = 0; move < 11 * 11; move++) {
            const ThudBox a = {0, 0, 2, 1}, b = {place % 15 - 7, place / 15 - 7, 1, 3};
            const int dx = move % 11 - 5, dy = move / 11 - 5;
            bool hit = false;

            for (int step = 0; step <= 120 && !hit; step++)
                hit = spans_share_a_pixel(dx * step, a.w * 120, b.x * 120, b.w * 120) &&
                      spans_share_a_pixel(dy * step, a.h * 120, b.y * 120, b.h * 120);
            assert_int_equal(check_by(a, dx, dy, 0, b).hit, hit);
        }
}

static int random_speed(void)
{
    const int choice = random_between(0, 17);

    if (choice == 0) return 0;
    if (choice == 16) return INT16_MIN;
    if (choice == 17) return INT16_MAX;
    return random_between(-(1 << choice), (1 << choice) - 1);
}

/* A target by the path, or a little beyond its ends, so that close calls are common. */
static ThudBox random_target(const ThudBox *a, int dx, int dy)
{
    const int way = random_between(-8, 72);

    if (way == -8) return random_box_near(random_place(), a->y, 12);
    return random_box_near(a->x + dx * way / 64, a->y + dy * way / 64, 12);
}

static void any_move_in_any_unit_is_exact(void **state)
{
    int hits = 0;

    (void)state;
    random_seed(1);
    for (int i = 0; i < CASES; i++) {
        const int x = random_place(), y = random_place(), bits = i % 9;
        const int dx = random_speed(), dy = random_speed();
        const ThudBox a = random_box_near(x, y, 12);

        hits +=
            check_by(a, dx, dy, bits, random_target(&a, dx / (1 << bits), dy / (1 << bits))).hit;
    }
    assert_in_range(hits, CASES / 5, CASES * 4 / 5);
}

/* Corners missed or clipped by one unit in thousands of pixels. */
static void a_long_graze_is_exact(void **state)
{
    (void)state;
    random_seed(2);
    for (int i = 0; i < CASES / 4; i++) {
        const int x = random_between(1, 16000), y = random_between(1, 16000);
        const ThudBox a = {0, 0, 1, 1}, b = {x + 1, y + random_between(-1, 1), 1, 1};
        const int dx = 2 * x + random_between(-1, 1), dy = 2 * y + random_between(-1, 1);

        check_by(a, dx, dy, 0, b);
    }
}

static ThudSweep random_motion(void)
{
    const int vx = random_speed(), vy = random_speed();
    const int fx = random_between(0, 1) ? random_between(0, 255) : 0;
    ThudSweep motion;

    thud_sweep_init(&motion, vx, vy, fx, random_between(0, 3) * 85);
    return motion;
}

static void two_moving_boxes_with_fractions_are_exact(void **state)
{
    int hits = 0;

    (void)state;
    random_seed(3);
    for (int i = 0; i < CASES; i++) {
        const int place_x = random_place(), place_y = random_place();
        const bool a_moves = i % 8 != 0, b_moves = i % 3 != 0;
        const ThudSweep m = a_moves ? random_motion() : (ThudSweep){0, 0, 0, 0};
        const ThudSweep n = b_moves ? random_motion() : (ThudSweep){0, 0, 0, 0};
        const int vx = m.vx - n.vx, vy = m.vy - n.vy;
        const ThudBox a = random_box_near(place_x, place_y, 12),
                      b = random_target(&a, vx / 256, vy / 256);
        ExactAxis x = axis_of(a.x, a.w, b.x, b.w, 8, vx), y = axis_of(a.y, a.h, b.y, b.h, 8, vy);
        const bool whole_pixels_on_x = exact_sweep(x, y).on_x;
        ThudImpact impact = untouched;

        x.a += m.fx - n.fx;
        y.a += m.fy - n.fy;
        ExactImpact exact = exact_sweep(x, y);
        const ThudBool hit =
            thud_box_sweep(&a, a_moves ? &m : NULL, &b, b_moves ? &n : NULL, &impact);

        if (exact.inside) exact.on_x = SHARE_A_PIXEL(a, b) ? whole_pixels_on_x : impact.nx != 0;
        check_impact(hit, &impact, exact, vx, vy);
        hits += exact.hit;
    }
    assert_in_range(hits, CASES / 5, CASES * 4 / 5);
}

/* Cases that overflow or round wrongly in 16 bits. Speeds and times are in sixteenths. */
static void known_traps_are_avoided(void **state)
{
    static const struct {
        ThudBox a, b;
        int vx, vy, time, side;
    } cases[] = {
        {{0, 0, 4, 4}, {250, 0, 8, 8}, 1, 0, 0, 0},
        {{0, 0, 4, 4}, {4100, 0, 8, 8}, 16, 0, 0, 0},
        {{0, 0, 4, 4}, {5, -8, 8, 200}, 64, 1, 4, THUD_RIGHT},
        {{0, 0, 8, 8}, {10, 8, 8, 8}, 64, 0, 0, 0},
        {{0, 0, 8, 8}, {12, 0, 8, 8}, 64, 0, 0, 0},
        {{0, 0, 1, 1}, {2, 0, 4, 4}, 32, -32, 0, 0},
        {{0, 0, 4, 5}, {-9, 8, 5, 13}, -80, 64, 12, THUD_LEFT},
        {{0, 0, 7, 8}, {-11, -4, 12, 4}, 288, -16, 0, THUD_TOP},
        {{0, 0, 4, 4}, {6, 6, 4, 4}, 64, 64, 8, THUD_BOTTOM},
        {{0, 0, 4, 4}, {2, 2, 4, 4}, 0, 0, 0, THUD_TOP},
    };

    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        ThudImpact impact = {0, 0, 0, 0};

        thud_box_sweep_by(&cases[i].a, cases[i].vx, cases[i].vy, 4, &cases[i].b, &impact);
        assert_int_equal(impact.side, cases[i].side);
        assert_int_equal(impact.time >> 4, cases[i].time);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_case_matches_small_steps),
        cmocka_unit_test(any_move_in_any_unit_is_exact),
        cmocka_unit_test(a_long_graze_is_exact),
        cmocka_unit_test(two_moving_boxes_with_fractions_are_exact),
        cmocka_unit_test(known_traps_are_avoided),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
