#include <stdlib.h>

#include "ngpc_aabb/ngpc_abl.h"
#include "support/unit.h"

#define RECT(x, y, w, h) (&(NgpcRect)NGPC_RECT(x, y, w, h))

static void edges_and_empty_rects(void **state)
{
    NgpcRect rect = NGPC_RECT(-3, 2, 9, 5);
    (void)state;
    assert_int_equal(ngpc_rect_overlap(RECT(0, 0, 8, 8), RECT(7, 7, 8, 8)), 1);
    assert_int_equal(ngpc_rect_overlap(RECT(0, 0, 8, 8), RECT(8, 0, 8, 8)), 0);
    assert_int_equal(ngpc_rect_overlap(RECT(4, 4, 0, 0), RECT(0, 0, 8, 8)), 0);
    assert_int_equal(ngpc_rect_contains(&rect, -3, 2), 1);
    assert_int_equal(ngpc_rect_contains(&rect, RECT_RIGHT(&rect), 2), 0);
    assert_int_equal(ngpc_rect_contains(&rect, -3, RECT_BOTTOM(&rect)), 0);
    assert_true(RECT_CX(&rect) == 1 && RECT_CY(&rect) == 4);
    ngpc_rect_offset(&rect, 1, -4);
    ngpc_rect_intersect(&rect, RECT(0, 0, 8, 8), &rect);
    assert_true(rect.x == 0 && rect.y == 0 && rect.w == 7 && rect.h == 3);
    ngpc_rect_intersect(RECT(7, 1, 8, 8), &rect, &rect);
    assert_true(rect.x == 0 && rect.y == 0 && rect.w == 0 && rect.h == 0);
}

static void expect_push(const NgpcRect *b, int sides, int dx, int dy)
{
    NgpcCollResult result;
    assert_int_equal(ngpc_rect_test(RECT(0, 0, 8, 8), b, NULL), 1);
    assert_int_equal(ngpc_rect_test(RECT(0, 0, 8, 8), b, &result), 1);
    assert_int_equal(result.sides, sides);
    assert_int_equal(result.hit, sides);
    assert_int_equal(result.push_x, dx);
    assert_int_equal(result.push_y, dy);
}

static void pushes(void **state)
{
    NgpcCollResult untouched = {1, 2, 3, 4};
    (void)state;
    expect_push(RECT(7, 0, 8, 64), COL_RIGHT, -1, 0); /* a wall is not ground */
    expect_push(RECT(-20, -6, 64, 8), COL_TOP, 0, 2);
    expect_push(RECT(0, 0, 8, 8), COL_RIGHT | COL_BOTTOM, -8, 0);
    assert_false(ngpc_rect_test(RECT(0, 0, 8, 8), RECT(8, 0, 8, 8), &untouched));
    assert_true(untouched.sides == 1 && untouched.push_x == 2 && untouched.push_y == 3);
    assert_int_equal(ngpc_rect_push_x(RECT(0, 0, 8, 8), RECT(20, 50, 8, 8)), 12);
    assert_int_equal(ngpc_rect_push_y(RECT(0, 0, 8, 8), RECT(20, 0, 8, 8)), -8);
}

static void a_player_is_lifted_on_to_a_platform(void **state)
{
    NgpcRect player = NGPC_RECT(30, 51, 8, 16);
    NgpcCollResult result;
    (void)state;
    assert_true(ngpc_rect_test(&player, RECT(16, 64, 48, 8), &result));
    ngpc_rect_offset(&player, result.push_x, result.push_y);
    assert_true((result.hit & COL_BOTTOM) && !(result.hit & COL_TOP));
    assert_true(player.x == 30 && player.y == 48);
}

static void a_seam_does_not_snag(void **state)
{
    const NgpcRect floors[] = {NGPC_RECT(0, 8, 8, 8), NGPC_RECT(8, 8, 8, 8)};
    s16 x = 7, y = 2;
    u8 sides;
    (void)state;
    assert_int_equal(ngpc_rect_test_many(RECT(99, 99, 8, 8), floors, 2, &x, &y, &sides), 2);
    assert_true(x == 7 && y == 0 && sides == COL_BOTTOM);
    assert_int_equal(ngpc_rect_test_many(RECT(7, 2, 8, 8), floors, 2, &x, &y, &sides), 0);
    assert_true(x == 7 && y == 0 && sides == COL_NONE);
    x = 4, y = 2;
    assert_int_equal(ngpc_rect_test_many(RECT(0, 0, 8, 8), floors, 2, &x, &y, NULL), 1);
    assert_true(x == 4 && y == 0);
}

enum { BLOCKS = 9 };

static int overlaps(const NgpcRect *blocks, const NgpcRect *size, int x, int y)
{
    int count = 0;
    for (int i = 0; i < BLOCKS; i++)
        count += ngpc_rect_overlap(RECT(x, y, size->w, size->h), blocks + i);
    return count;
}

static void many_rects_are_left_by_the_shortest_way(void **state)
{
    (void)state;
    random_seed(7);
    for (int round = 0; round < 5000; round++) {
        const int used = random_between(2, BLOCKS);
        NgpcRect blocks[BLOCKS] = {0};
        NgpcRect size = NGPC_RECT(0, 0, random_between(1, 16), random_between(1, 16));
        for (int i = 0; i < used; i++)
            blocks[i] = *RECT(8 * random_between(0, 3), 8 * random_between(0, 3), 8, 8);
        const int x0 = random_between(-8, 32), y0 = random_between(-8, 32);
        s16 x = (s16)x0, y = (s16)y0;
        u8 sides;
        const int hits = ngpc_rect_test_many(&size, blocks, (u8)used, &x, &y, &sides);
        assert_int_equal(hits != 0, overlaps(blocks, &size, x0, y0) != 0);
        assert_int_equal(hits != 0, sides != 0);
        assert_int_equal(overlaps(blocks, &size, x, y), 0);
        const int shorter = abs(x - x0) + abs(y - y0) - 1;
        for (int dx = -shorter; dx <= shorter; dx++)
            for (int dy = abs(dx) - shorter; dy <= shorter - abs(dx); dy++)
                assert_true(overlaps(blocks, &size, x0 + dx, y0 + dy));
    }
}

static void swept_cases(void **state)
{
    static const struct {
        NgpcRect a;
        fx16 vx, vy;
        NgpcRect b;
        NgpcSweptResult right;
    } cases[] = {
        {{0, 0, 4, 4}, 1, 0, {250, 0, 8, 8}, {0, 32, 0, 0}},       /* slow */
        {{0, 0, 4, 4}, 16, 0, {4100, 0, 8, 8}, {0, 32, 0, 0}},     /* far */
        {{0, 0, 4, 4}, 64, 1, {5, -8, 8, 200}, {1, 4, -1, 0}},     /* a tall target */
        {{0, 0, 8, 8}, 64, 0, {10, 8, 8, 8}, {0, 32, 0, 0}},       /* sliding on top */
        {{0, 0, 1, 1}, 32, -32, {2, 0, 4, 4}, {0, 32, 0, 0}},      /* a corner is touched */
        {{0, 0, 4, 5}, -80, 64, {-9, 8, 5, 13}, {1, 12, 1, 0}},    /* both in one sixteenth */
        {{0, 0, 7, 8}, 288, -16, {11, -4, 12, 4}, {1, 3, -1, 0}},  /* fast */
        {{0, 0, 7, 8}, 288, -16, {-11, -4, 12, 4}, {1, 0, 0, 1}},  /* fast, and soon gone */
        {{0, 0, 4, 4}, 64, 0, {8, 0, 8, 8}, {0, 32, 0, 0}},        /* ending flush */
        {{0, 0, 4, 4}, 64, 64, {6, 6, 8, 8}, {1, 8, 0, -1}},       /* a tie */
        {{0, 0, 4, 4}, 0, 0, {2, 2, 8, 8}, {1, 0, 0, 1}},          /* at rest inside */
        {{0, 0, 2, 2}, 32000, 0, {1002, 0, 1, 16}, {1, 8, -1, 0}}, /* a shot and a thin enemy */
        {{0, 0, 4, 4}, 1, 0, {180, 0, 8, 8}, {0, 32, 0, 0}},       /* a time past 32,767 */
        {{0, 0, 0, 4}, 64, 0, {2, 0, 8, 8}, {0, 32, 0, 0}},        /* empty */
        {{0, 0, 4, 4}, 0, 64, {0, 5, 8, 0}, {0, 32, 0, 0}},
        {{32760, 0, 4, 4}, 256, 0, {-32768, 0, 8, 8}, {0, 32, 0, 0}}, /* the ends do not meet */
        {{0, -32768, 4, 4}, 0, -256, {0, 32756, 8, 8}, {0, 32, 0, 0}},
        {{-6, -6, 4, 4}, 64, 64, {0, 0, 8, 8}, {1, 8, 0, -1}}, /* across 0 */
    };
    (void)state;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        NgpcSweptResult got;
        ngpc_swept_aabb(&cases[i].a, cases[i].vx, cases[i].vy, &cases[i].b, &got);
        if (got.hit != cases[i].right.hit || got.t != cases[i].right.t ||
            got.nx != cases[i].right.nx || got.ny != cases[i].right.ny)
            fail_msg("case %zu: hit %d, t %d, normal %d,%d", i, got.hit, got.t, got.nx, got.ny);
    }
}

/* When a box is inside another on one axis, in sixteenths of the move. Unequal times differ by far
 * more than a double's rounding. */
static void find_times(int ahead, int own, int other, int velocity, double times[2])
{
    times[0] = ahead < own && -ahead < other ? -1e9 : 1e9;
    times[1] = 1e9;
    if (!velocity) return;
    times[velocity < 0] = 256.0 * (ahead - own) / velocity;
    times[velocity > 0] = 256.0 * (ahead + other) / velocity;
}

static void sweeps_are_exact_at_every_speed(void **state)
{
    static const int speeds[] = {20, 127, 1023, 2047, 5000, 32767};
    (void)state;
    random_seed(9);
    for (int round = 0; round < 120000; round++) {
        const int speed = speeds[round % 6], along = random_between(0, 17);
        const int vx = round % 7 ? random_between(-speed, speed) : 0;
        const int vy = round % 11 ? random_between(-speed, speed) : round & 1 ? vx : 0;
        const NgpcRect a = NGPC_RECT(0, 0, random_between(1, 20), random_between(1, 20));
        const int x = vx * along / 256 + random_between(-20, 20), w = random_between(1, 20);
        const int y = vy * along / 256 + random_between(-20, 20);
        const int h = random_between(1, round % 5 ? 20 : 255);
        double on_x[2], on_y[2];
        find_times(x, a.w, w, vx, on_x);
        find_times(y, a.h, h, vy, on_y);
        const int last_x = on_x[0] > on_y[0];
        const double entry = last_x ? on_x[0] : on_y[0];
        const double parting = on_x[1] < on_y[1] ? on_x[1] : on_y[1];
        const int hit = entry < parting && entry < 16 && parting > 0;
        NgpcSweptResult got;
        ngpc_swept_aabb(&a, (fx16)vx, (fx16)vy, RECT(x, y, w, h), &got);
        assert_int_equal(got.hit, hit);
        assert_int_equal(got.t, !hit ? 32 : entry > 0 ? (int)entry : 0);
        assert_int_equal(got.nx, !hit || !last_x ? 0 : vx > 0 ? -1 : 1);
        assert_int_equal(got.ny, !hit || last_x ? 0 : vy > 0 ? -1 : 1);
    }
}

static void the_list_matches_its_last_test(void **state)
{
    NgpcRect rects[NGPC_ABL_MAX] = {0};
    u32 masks[NGPC_ABL_MAX] = {0};
    (void)state;
    random_seed(8);
    ngpc_abl_clear();
    for (int step = 0; step < 3000; step++) {
        const u8 id = (u8)random_between(0, NGPC_ABL_MAX - 1);
        const int action = random_between(0, 9);
        if (action < 6) {
            rects[id] = *RECT(random_between(-30, 30), random_between(-30, 30), 12, 16);
            ngpc_abl_set(id, rects[id].x, rects[id].y, 12, 16);
        } else if (action < 8) {
            ngpc_abl_remove(id);
            rects[id].w = 0;
            masks[id] = 0;
            for (unsigned a = 0; a < NGPC_ABL_MAX; a++) masks[a] &= ~((u32)1 << id);
        } else {
            ngpc_abl_test_all();
            for (unsigned a = 0; a < NGPC_ABL_MAX; a++) {
                masks[a] = 0;
                for (unsigned b = 0; b < NGPC_ABL_MAX; b++)
                    masks[a] |= (u32)(a != b && ngpc_rect_overlap(rects + a, rects + b)) << b;
            }
        }
        for (u8 a = 0; a < NGPC_ABL_MAX; a++) {
            assert_int_equal(ngpc_abl_hit_mask(a), masks[a]);
            assert_int_equal(ngpc_abl_hit(a, id), masks[a] >> id & 1);
        }
    }
}

static void the_list_ignores_bad_ids_and_clears(void **state)
{
    (void)state;
    ngpc_abl_clear();
    for (int id = 0; id < 256; id++) ngpc_abl_set((u8)id, 0, 0, 8, 8);
    ngpc_abl_test_all();
    ngpc_abl_remove(32);
    assert_int_equal(ngpc_abl_hit_mask(0), 0xFFFFFFFE);
    assert_false(ngpc_abl_hit_mask(32) || ngpc_abl_hit(0, 33) || ngpc_abl_hit(255, 1));
    ngpc_abl_clear();
    assert_false(ngpc_abl_hit(0, 1));
    ngpc_abl_test_all();
    assert_false(ngpc_abl_hit(0, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_and_empty_rects),
        cmocka_unit_test(pushes),
        cmocka_unit_test(a_player_is_lifted_on_to_a_platform),
        cmocka_unit_test(a_seam_does_not_snag),
        cmocka_unit_test(many_rects_are_left_by_the_shortest_way),
        cmocka_unit_test(swept_cases),
        cmocka_unit_test(sweeps_are_exact_at_every_speed),
        cmocka_unit_test(the_list_matches_its_last_test),
        cmocka_unit_test(the_list_ignores_bad_ids_and_clears),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
