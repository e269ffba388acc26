/* The SM83 mover's finding of a body's cells, which reads no level's bank and so need not be in
 * bank 0. */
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
