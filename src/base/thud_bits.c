#include "thud_bits.h"

const ThudU8 thud_bit_values[8] = {1, 2, 4, 8, 16, 32, 64, 128};
