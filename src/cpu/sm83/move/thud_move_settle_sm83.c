/* The parts of the SM83 mover that read no level's bank, and so need not be in bank 0.
 *
 *   thud_move_settle.inc   finding a body's cells afresh
 *   thud_move_edits.inc    whether a line of cells has an edit
 *   thud_move_run.inc      moves along one slope; any other goes to thud_move_slopes_sm83.c */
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
#if THUD_EDITS && !METATILES
#include "thud_move_edits.inc"
#endif
#if THUD_SLOPES
#include "thud_move_run.inc"
#endif
    __endasm;
}
/* clang-format on */

#endif
