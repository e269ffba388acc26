/* Exact fractions of 16-bit numbers, by long division: no multiply, divide or wide type. */
#ifndef THUD_RATIO_H
#define THUD_RATIO_H

#include "thud/base.h"

/* Is a / a_unit less than b / b_unit? Neither unit is 0. */
ThudBool thud_ratio_less(ThudU16 a, ThudU16 a_unit, ThudU16 b, ThudU16 b_unit);

/* part / unit in 256ths, rounded down. part is less than unit. */
ThudU8 thud_ratio_256ths(ThudU16 part, ThudU16 unit);

#endif
