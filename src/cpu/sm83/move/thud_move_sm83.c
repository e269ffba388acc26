/* The mover in SM83 assembly: the part that is quick, or that reads a level's bank.
 *
 *   thud_move_start.inc    the C functions, and moves near no slope that enter only open cells
 *   thud_move_recall.inc   a body that may be stale
 *   thud_move_quick.inc    whether the next line of cells is open
 *   thud_move_box.inc      moving the box, and keeping count of its columns and rows
 *   thud_move_seek.inc     where a cell is stored
 *   thud_move_cells.inc    what a cell holds
 *   thud_move_edited.inc   the same for one that may be edited
 *   thud_move_look.inc     reading a line of cells
 *   thud_move_survey.inc   reading the cells under the box
 *   thud_track_walk.inc    walking on a hill that has been checked
 *
 * Any other leg goes to thud_move_slide_sm83.c. Unless it says otherwise, a routine has the body in
 * de and keeps it there. A leg is a side in b and a distance in c, and a cell is a column in b and
 * a row in c.
 *
 * While a body that is near no slope is flush with a row, that row has none either. The mover keeps
 * scratch memory, so an interrupt handler must not move a body. */
#include "thud_move_sm83.h"

#if THUD_SM83_MOVER

#if THUD_BANKS
#pragma codeseg HOME
#endif

ThudU8 thud_move_page[PAGE_BYTES];
ThudU8 thud_move_line[LINE_BYTES];

/* clang-format off */
ThudSides thud_move(ThudBody THUD_FAR *body, const ThudMap *map) THUD_HOT __naked
{
    (void)body;
    (void)map;
    __asm
#include "thud_move_macros.inc"
#include "thud_move_start.inc"
#include "thud_move_recall.inc"
#if !METATILES
#include "thud_move_quick.inc"
#endif
#include "thud_move_box.inc"
#include "thud_move_seek.inc"
#include "thud_move_cells.inc"
#if THUD_EDITS
#include "thud_move_edited.inc"
#endif
#include "thud_move_look.inc"
#include "thud_move_survey.inc"
#if TRACKS
#include "thud_track_walk.inc"
#endif
    __endasm;
}
/* clang-format on */

#endif
