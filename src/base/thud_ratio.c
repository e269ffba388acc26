#include "thud_ratio.h"

/* Compares the binary digits of two fractions up to 1. Unequal ones are at least
 * 1 / (a_unit * b_unit) apart, which bounds the digits needed; most differ in the first few. */
static ThudBool digits_less(ThudU16 a, ThudU16 a_unit, ThudU16 b, ThudU16 b_unit)
{
    ThudU16 a_rest, b_rest;
    ThudU8 digits = (a_unit | b_unit) < 256 ? 16 : 32;

    if (a_unit == b_unit) return (ThudBool)(a < b);
    for (; digits != 0; digits--) {
        a_rest = (ThudU16)(a_unit - a);
        b_rest = (ThudU16)(b_unit - b);
        if (a >= a_rest) {
            if (b < b_rest) return 0;
            a = (ThudU16)(a - a_rest);
            b = (ThudU16)(b - b_rest);
        } else {
            if (b >= b_rest) return 1;
            a = (ThudU16)(a + a);
            b = (ThudU16)(b + b);
        }
    }
    return 0;
}

ThudBool thud_ratio_less(ThudU16 a, ThudU16 a_unit, ThudU16 b, ThudU16 b_unit)
{
    if (a <= a_unit) return (ThudBool)(b > b_unit || digits_less(a, a_unit, b, b_unit));
    return (ThudBool)(b > b_unit && digits_less(b_unit, b, a_unit, a));
}

ThudU8 thud_ratio_256ths(ThudU16 part, ThudU16 unit)
{
    ThudU16 rest;
    ThudU8 result = 0, digit;

    for (digit = 128; digit != 0; digit = (ThudU8)(digit >> 1)) {
        rest = (ThudU16)(unit - part);
        if (part >= rest) {
            part = (ThudU16)(part - rest);
            result = (ThudU8)(result | digit);
        } else {
            part = (ThudU16)(part + part);
        }
    }
    return result;
}
