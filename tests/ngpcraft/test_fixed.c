#include "ngpc_fixed/ngpc_fixed.h"
#include "support/unit.h"

static void literals_are_symmetric(void **state)
{
    static const fx16 constants[] = {FX_LIT(-1), FX_LIT(-3.5), FX_LIT(3.5), FX_LIT(0.1)};
    (void)state;
    assert_int_equal(constants[0], -16);
    assert_int_equal(constants[1], -56);
    assert_int_equal(constants[2], 56);
    assert_int_equal(constants[3], 2);
}

static void conversions_floor_and_wrap(void **state)
{
    (void)state;
    assert_int_equal(FX_TO_INT(-1), -1);
    assert_int_equal(FX_TO_INT(15), 0);
    assert_int_equal(INT_TO_FX(-3), -48);
    assert_int_equal(INT_TO_FX(2048), FX_MINVAL);
    assert_int_equal(FX_ROUND(-8), 0);
    assert_int_equal(FX_ROUND(-9), -1);
    assert_int_equal(FX_ROUND(24), 2);
    assert_int_equal(FX_FRAC(-1), 15);
    assert_int_equal(FX_ADD(FX_MAXVAL, 1), FX_MINVAL);
    assert_int_equal(FX_SUB(FX_MINVAL, 1), FX_MAXVAL);
    assert_int_equal(FX_ABS(FX_MINVAL), FX_MINVAL);
    assert_int_equal(FX_NEG(FX_QUARTER), -4);
}

static void friction_floors_as_games_expect(void **state)
{
    fx16 left = -32, right = 32;
    (void)state;
    for (int frame = 0; frame < 100; frame++) {
        left = FX_MUL(left, 15);
        right = FX_MUL(right, 15);
    }
    assert_int_equal(left, -15);
    assert_int_equal(right, 0);
}

static void arithmetic(void **state)
{
    (void)state;
    assert_int_equal(FX_MUL(1000, 200), 12500);
    assert_int_equal(FX_SCALE(-5, FX_HALF), -3);
    assert_int_equal(FX_DIV(-100, 7), -228);
    assert_int_equal(FX_SIGN(-3), -16);
    assert_int_equal(FX_SIGN(0), 0);
    assert_int_equal(FX_SIGN(3), 16);
    assert_int_equal(FX_CLAMP(-9, -4, 4), -4);
    assert_int_equal(FX_CLAMP(0, 9, 4), 4);
    assert_int_equal(FX_LERP(32, -32, FX_QUARTER), 16);
    assert_int_equal(FX_LERP(32, -32, FX_ONE), -32);
}

static void a_vector_may_be_its_own_input(void **state)
{
    FxVec2 v = FXVEC2(16, -48);
    (void)state;
    FXVEC2_SET(v, v.y, v.x);
    FXVEC2_ADD(v, v, v);
    FXVEC2_SCALE(v, v, v.y);
    assert_int_equal(v.x, -192);
    assert_int_equal(v.y, 64);
    FXVEC2_ZERO(v);
    assert_true(v.x == 0 && v.y == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(literals_are_symmetric),
        cmocka_unit_test(conversions_floor_and_wrap),
        cmocka_unit_test(friction_floors_as_games_expect),
        cmocka_unit_test(arithmetic),
        cmocka_unit_test(a_vector_may_be_its_own_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
