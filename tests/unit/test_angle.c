/* Angles, against libm. */
#include <math.h>

#include "support/unit.h"

static const double step = 2 * 3.14159265358979323846 / 256;

static void sines_are_rounded_to_the_nearest(void **state)
{
    (void)state;
    for (int angle = 0; angle < 256; angle++) {
        assert_int_equal(thud_sin((ThudAngle)angle), lround(256 * sin(angle * step)));
        assert_int_equal(thud_cos((ThudAngle)angle), lround(256 * cos(angle * step)));
    }
}

static int angle_to(int x, int y, int to_x, int to_y)
{
    return thud_angle_to((ThudS16)x, (ThudS16)y, (ThudS16)to_x, (ThudS16)to_y);
}

static void check_angle(int x, int y, int to_x, int to_y)
{
    const int angle = angle_to(x, y, to_x, to_y);
    const double error = remainder(angle - atan2(to_y - y, to_x - x) / step, 256);
    assert_true(fabs(error) * 360 / 256 < 1);
    if (x == to_x && y == to_y) return;
    assert_int_equal(angle_to(~x, y, ~to_x, to_y), (128 - angle) & 255);
    assert_int_equal(angle_to(x, ~y, to_x, ~to_y), -angle & 255);
    assert_int_equal(angle_to(y, x, to_y, to_x), (64 - angle) & 255);
}

static void angles_are_within_a_degree_and_mirror(void **state)
{
    (void)state;
    for (int y = -130; y <= 130; y++)
        for (int x = -130; x <= 130; x++) check_angle(7, -3, 7 + x, y - 3);
    random_seed(1);
    for (int round = 0; round < 50000; round++) {
        int ends[4];
        for (int i = 0; i < 4; i++) ends[i] = random_between(-32768, 32767);
        check_angle(ends[0], ends[1], ends[2], ends[3]);
    }
}

static void axes_and_diagonals_are_exact(void **state)
{
    (void)state;
    assert_int_equal(angle_to(5, 5, 5, 5), THUD_ANGLE_RIGHT);
    assert_int_equal(angle_to(-32768, 0, 32767, 0), THUD_ANGLE_RIGHT);
    assert_int_equal(angle_to(0, 0, 0, 1), THUD_ANGLE_DOWN);
    assert_int_equal(angle_to(0, 0, -1, 0), THUD_ANGLE_LEFT);
    assert_int_equal(angle_to(0, 32767, 0, -32768), THUD_ANGLE_UP);
    assert_int_equal(angle_to(-32768, -32768, 32767, 32767), 32);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sines_are_rounded_to_the_nearest),
        cmocka_unit_test(angles_are_within_a_degree_and_mirror),
        cmocka_unit_test(axes_and_diagonals_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
