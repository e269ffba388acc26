#include "thud_grid.h"

ThudIndex thud_divide(ThudIndex dividend, ThudU16 divisor, ThudU16 *remainder)
{
    ThudIndex bit;
    ThudIndex quotient;
    ThudU16 rest;

    quotient = 0;
    rest = 0;
    for (bit = ~(THUD_NO_INDEX >> 1); bit; bit >>= 1) {
        rest = (ThudU16)(rest << 1);
        if (dividend & bit) rest++;
        if (rest >= divisor) {
            rest = (ThudU16)(rest - divisor);
            quotient |= bit;
        }
    }
    *remainder = rest;
    return quotient;
}
