/* Finding a body's cells afresh, which the SM83 mover does too seldom to need bank 0. */
#include "thud_move_sm83.h"

#if THUD_SM83_MOVER

/* clang-format off */
void thud_move_settle(ThudBody *body, const ThudMap *map) THUD_HOT __naked
{
    (void)body;
    (void)map;
    __asm
#include "thud_move_macros.inc"
#include "thud_move_settle.inc"
    __endasm;
}
/* clang-format on */

#endif
