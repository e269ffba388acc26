#include "thud/fixed.h"

#define MAGNITUDE(value) ((ThudU16)((value) < 0 ? 0U - (ThudU16)(value) : (ThudU16)(value)))
#define HIGH(word) ((ThudU16)((word) >> 8))
#define LOW(word) ((ThudU16)((word)&255U))
#define TIMES(a, b) ((ThudU16)((unsigned int)(a) * (b)))

/* a * b / 256, clamped, from products of bytes. Both are at most 32,768. */
static ThudU16 scale(ThudU16 a, ThudU16 b)
{
    ThudU16 whole;
    ThudU16 rest;

    whole = TIMES(HIGH(a), HIGH(b));
    if (whole > 127) return THUD_FIX_MAX;
    whole = (ThudU16)(whole << 8);
    rest = (ThudU16)(TIMES(HIGH(a), LOW(b)) + TIMES(LOW(a), HIGH(b)) + HIGH(TIMES(LOW(a), LOW(b))));
    if (rest > (ThudU16)(THUD_FIX_MAX - whole)) return THUD_FIX_MAX;
    return (ThudU16)(whole + rest);
}

ThudFix thud_fix_mul(ThudFix value, ThudFix factor)
{
    ThudFix product;

    product = (ThudFix)scale(MAGNITUDE(value), MAGNITUDE(factor));
    if ((value ^ factor) < 0) return (ThudFix)-product;
    return product;
}
