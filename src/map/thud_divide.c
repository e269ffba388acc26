#include "thud_grid.h"

ThudIndex thud_divide(ThudIndex dividend, ThudU16 divisor, ThudU16 *remainder)
{
    ThudIndex bit;
    ThudIndex quotient;
    ThudU16 rest;

    quotient = 0;
    rest = 0;
    bit = THUD_NO_INDEX; /* in a variable, because cc65 folds constants in 32 bits */
    for (bit ^= bit >> 1; bit; bit >>= 1) {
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
