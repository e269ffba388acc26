/* Made by thud from source.txt. Do not edit. */
#ifdef __SDCC
#pragma bank 3
#endif

#include "thud/base.h"

extern const ThudU8 banked_bank1[];
const ThudU8 banked_bank1[64] = {
    1,0,0,0,0,0,0,0,0,9,1,1,1,1,10,0,0,0,0,4,0,0,11,13,1,14,12,0,0,26,26,1,
    1,1,1,1,30,30,30,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
};
