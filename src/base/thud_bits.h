/* Sets kept as bits in bytes. The 8-bit CPUs shift one place at a time, so these use tables. */
#ifndef THUD_BITS_H
#define THUD_BITS_H

#include "thud/base.h"

extern const ThudU8 thud_bit_values[8];
extern const ThudU8 thud_lowest_bits[16];

/* Where member n of a set is: its byte, and its bit in that byte. */
#define THUD_BYTE_OF(n) ((ThudU8)((ThudU8)(n) >> 3))
#define THUD_BIT_OF(n) (thud_bit_values[(n)&7])

/* The number, 0 to 7, of the lowest set bit of a ThudU8 variable that is not zero. */
#define THUD_LOWEST_BIT(bits)                                                                      \
    ((ThudU8)((bits)&15 ? thud_lowest_bits[(bits)&15] : thud_lowest_bits[(bits) >> 4] + 4))

#endif
