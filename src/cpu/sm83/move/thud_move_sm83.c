/* The mover in SM83 assembly. From quickest to slowest:
 *
 *   thud_move_open.inc   no edge of the box changes cell, and nothing is read
 *   thud_move_look.inc   the leading edge does, and one line of cells is read through body->cell
 *   thud_move_hill.inc   with slopes: over floor slopes that join
 *   thud_move_slow.inc   with slopes: a pixel at a time, among the others and at edges
 *
 * body->cell points at the box's top-left cell while the box is inside the map and in one bank.
 * Otherwise its state is SLOW, and each cell is found from its column and row. With slopes, the row
 * of pixels under the feet counts as part of the box, and a slope in either also makes it SLOW.
 *
 * It keeps scratch memory during a call, so an interrupt handler must not move a body. */
#include "thud_move_sm83.h"

#if THUD_SM83_MOVER

#if THUD_BANKS
#pragma codeseg HOME
#endif

#if THUD_BANKS && !defined(THUD_BANK_DEFAULT)
ThudU8 thud_bank_now(void) THUD_HOT
{
    return THUD_BANK_NOW();
}

void thud_bank_switch(ThudU8 bank) THUD_HOT
{
    THUD_BANK_SWITCH(bank);
}
#endif

/* clang-format off */
ThudSides thud_move(ThudBody THUD_FAR *body, const ThudMap *map) THUD_HOT __naked
{
    (void)body;
    (void)map;
    __asm
#include "thud_move_macros.inc"
#include "thud_move_open.inc"
#include "thud_move_leave.inc"
#include "thud_move_state.inc"
#include "thud_move_look.inc"
#include "thud_move_line.inc"
#include "thud_move_trait.inc"
#include "thud_move_metatiles.inc"
#include "thud_move_edges.inc"
#include "thud_move_axes.inc"
#include "thud_move_settle.inc"
#include "thud_move_survey.inc"
#include "thud_move_address.inc"
#include "thud_move_cells.inc"
#if THUD_BANKS
#include "thud_move_banks.inc"
#endif
#if THUD_SLOPES
#include "thud_move_slow.inc"
#include "thud_move_window.inc"
#if HILL_LANE
#include "thud_move_hill.inc"
#include "thud_move_surface.inc"
#include "thud_move_ring.inc"
#endif
#include "thud_move_steps.inc"
#include "thud_move_slopes.inc"
#include "thud_move_climb.inc"
#endif
#include "thud_move_scratch.inc"
    __endasm;
}
/* clang-format on */

#endif
