/* `thud bank` leaves this out, and defines the same name as 1. */
#include "thud/base.h"

#if THUD_GAME_BOY && THUD_DEBUG
const ThudBool thud_code_is_banked = 0;
#endif
