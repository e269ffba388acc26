/* Two questions that spare the platformer most of its looks for a ladder. */
#include "thud_ask_rows.h"

#if ASKS_ROWS && THUD_LADDERS

#include "thud_move_sm83.h"

_Static_assert(THUD_ZONE_LADDER == 1 << 1, "its bit");

/* clang-format off */
ThudU16 thud_kernel_underfoot(const ThudBody *body, const ThudMap *map) __naked
{
    (void)body;
    (void)map;
    __asm
#include "thud_move_macros.inc"
#include "thud_ask_rows_macros.inc"
#include "thud_ask_ladder.inc"
    __endasm;
}
/* clang-format on */

#endif
