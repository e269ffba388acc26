/* The mover in SM83 assembly: the part that is quick, or that reads a level's bank.
 *
 *   thud_move_start.inc    the C functions, and moves in which no edge enters a cell
 *   thud_move_recall.inc   a body that may be stale
 *   thud_move_slide.inc    a move along one axis, a line of cells at a time
 *   thud_move_look.inc     the line that an edge is about to enter, and the cells under the box
 *   thud_move_quick.inc    short cuts for cells of plain kinds
 *   thud_move_cells.inc    reading a cell
 *
 * A leg near a slope goes to thud_move_run.inc. Unless it says otherwise, a routine
 * has the body in de and keeps it there. A leg is a side in b and a distance in c.
 *
 * While a body is flush with a row, that row has been searched for slopes as if it were under the
 * box. The mover keeps scratch memory, so an interrupt handler must not move a body. */
#include "thud_move_sm83.h"

#if THUD_SM83_MOVER

#if THUD_BANKS
#pragma codeseg HOME
#endif

ThudU8 thud_move_page[PAGE_BYTES];

/* clang-format off */
ThudSides thud_move(ThudBody THUD_FAR *body, const ThudMap *map) THUD_HOT __naked
{
    (void)body;
    (void)map;
    __asm
#include "thud_move_macros.inc"
#include "thud_move_start.inc"
#include "thud_move_recall.inc"
#include "thud_move_slide.inc"
#include "thud_move_cells.inc"
#include "thud_move_look.inc"
#if !METATILES
#include "thud_move_quick.inc"
#endif
    __endasm;
}
/* clang-format on */

#endif
