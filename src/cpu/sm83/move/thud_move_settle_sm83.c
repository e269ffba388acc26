/* How the SM83 mover keeps a body's memory true. It reads no level's bank, so it can be in any.
 *
 *   thud_move_settle.inc     a body that has to start afresh
 *   thud_move_leave.inc      one that has left a line of cells
 *   thud_move_find.inc       finding its cells
 *   thud_move_catch_up.inc   the edits that it has missed
 *   thud_move_doubts.inc     whether any edit is among some cells */
#include "thud_move_sm83.h"

#if THUD_SM83_MOVER

/* clang-format off */
ThudU8 thud_move_settle(ThudBody *body, const ThudMap *map) THUD_HOT __naked
{
    (void)body;
    (void)map;
    __asm
#include "thud_move_macros.inc"
#include "thud_move_settle.inc"
#include "thud_move_leave.inc"
#include "thud_move_find.inc"
#if THUD_EDITS
#include "thud_move_catch_up.inc"
#if !METATILES
#include "thud_move_doubts.inc"
#endif
#endif
    __endasm;
}
/* clang-format on */

#endif
