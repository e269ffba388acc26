/* The SM83 mover among slopes, with the steps and names of thud_slide.c. It copies the rows that it
 * needs into a window of shapes, so it never runs with a level's bank mapped.
 *
 *   thud_slopes_join.inc     a short cut for walking over ground that joins
 *   thud_slopes_leg.inc      setting out, and giving the body its new place
 *   thud_slopes_window.inc   the window
 *   thud_slopes_hill.inc     the height of a slope, hills, walls and ledges
 *   thud_slopes_facing.inc   the rules that serve floors and, upside down, ceilings
 *   thud_slopes_walk.inc     going along X
 *
 * Columns and rows are numbered from the window's corner. A cell is named by its column in b and
 * its row in c, and hl is its place in the window, or is under 0x8000 for a cell that is not in it.
 */
#include "thud_move_sm83.h"

#if THUD_SM83_MOVER && THUD_SLOPES

#define WINDOW_ROWS 8
#define WINDOW_COLS 8 /* the first of which says whether the row has been read */
#define FIRST_COL 2   /* of the box, at the start */
#define FEET_ROW 5
#define FAR_ROWS 64 /* added to the row of a cell that is not in the window, to make h */

#define BANK_AREA(bank) BANK_AREA_PASTE(bank)
#define BANK_AREA_PASTE(bank) _CODE_##bank

/* In MET_SLOPES: the body came with a ceiling slope near. */
#define HAD_CEILING 1
#define CEILINGS (HAD_CEILING | THUD_SLOPE_CEILING)

/* clang-format off */
ThudSides thud_move_among_slopes(ThudBody *body, ThudU16 leg) THUD_HOT __naked
{
    (void)body;
    (void)leg;
    __asm
        .globl  _thud_move_begin, _thud_move_read_row, _thud_move_far_shape, _thud_move_place
        .globl  _thud_move_hit, _thud_move_read_row_ahead, _thud_kernel_stored
        .globl  _thud_move_look_row, _thud_move_go_x, _thud_move_go_y, _thud_move_feet_gap
        .globl  _thud_move_entered, _thud_move_add_column, _thud_move_read_column
#include "thud_slopes_macros.inc"
#if BANKED_SLOPES
        .area   BANK_AREA(THUD_SLOPES_BANK)
_thud_move_in_slopes_bank::
#endif
#include "thud_slopes_join.inc"
#include "thud_slopes_leg.inc"
#include "thud_slopes_window.inc"
#include "thud_slopes_hill.inc"
#define ROOF 0
#include "thud_slopes_facing.inc"
#undef ROOF
#define ROOF 1
#include "thud_slopes_facing.inc"
#include "thud_slopes_walk.inc"

/* Neighbours are walked with hl, so the order matters. */
        .area   _DATA
to_go:          .ds 1
side:           .ds 1
first_col:      .ds 1                   /* the low bytes of the window's column 0 and row 0 */
first_row:      .ds 1
box_top:        .ds 1                   /* the head's row at the start */
cursor:         .ds 4                   /* the map's: hl, b and c of the last row copied */
px:             .ds 1                   /* the box's x, from the window's left */
px_kept:        .ds 1                   /* what the body has been told of it */
gap_up:         .ds 1
head_row:       .ds 1
gap_down:       .ds 1
feet_row:       .ds 1
last_x:         .ds 1                   /* pixels from px: w - 1, then the two middle ones */
to_middle:      .ds 2
middle_left:    .ds 1                   /* their columns */
middle_right:   .ds 1
mirror:         .ds 1                   /* 255 going right, and 0 going left */
uphill:         .ds 1                   /* the THUD_SLOPE_LEFT flag of a slope that it climbs */
front:          .ds 1                   /* pixels from px */
lead:           .ds 1
mode:           .ds 1
stops_at_ledges: .ds 1
grounded:       .ds 1
no_window:      .ds 1
at_map_edge:    .ds 1                   /* the column ahead is past a solid edge */
hit_row:        .ds 1
hit_state:      .ds 1
rise:           .ds 1
back_place:     .ds 1
width:          .ds 1
lead_place:     .ds 1
lead_surface:   .ds 1                   /* after the step */
trail_surface:  .ds 1
join_from:      .ds 1                   /* the leading one before it */
window:         .ds WINDOW_ROWS * WINDOW_COLS
        .area   _CODE
    __endasm;
}
/* clang-format on */

#endif
