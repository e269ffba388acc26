#ifdef __SDCC
#pragma bank 2
#endif

#include <thud/traits.h>

extern const ThudTrait far_traits[];
const ThudTrait far_traits[] = {THUD_OPEN};
