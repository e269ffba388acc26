#pragma bank 5
#include "gb/banks.h"

BANKREF(far_byte)
const unsigned char far_byte = 'F';

unsigned char add_far_byte(unsigned char value) __banked
{
    return value + *(const volatile unsigned char *)&far_byte;
}
