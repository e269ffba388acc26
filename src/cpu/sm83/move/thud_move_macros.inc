#include "thud_map_macros.inc"

/* The routines that one of the mover's modules calls in another. */
#define slide_x _thud_move_slide_x
#define slide_y _thud_move_slide_y
#define left_lines _thud_move_left_lines
#define went _thud_move_went
#define end_leg _thud_move_end_leg
#define ask_for_survey _thud_move_ask_for_survey
#define survey _thud_move_survey
#define read_column _thud_move_read_column
#define read_row _thud_move_read_row
#define read_row_ahead _thud_move_read_row_ahead
#define cell_of_number _thud_move_cell_of_number
#define whole_line _thud_move_whole_line
#define gap_y _thud_move_gap_y
#define go_x _thud_move_go_x
#define go_y _thud_move_go_y
#define go_astray _thud_move_go_astray
#define add_zones _thud_move_add_zones
#define add_column _thud_move_add_column
#define add_row_above _thud_move_add_row_above
#define add_row_below _thud_move_add_row_below
#define enter_column _thud_move_enter_column
#define remembers _thud_move_remembers
#define trait_of _thud_move_trait_of
        .globl  slide_x, slide_y, left_lines, went, end_leg
        .globl  ask_for_survey, survey, read_column, read_row, read_row_ahead, cell_of_number
        .globl  whole_line, gap_y, go_x, go_y, go_astray, add_zones, add_column
        .globl  add_row_above, add_row_below, enter_column, remembers, trait_of
#if THUD_SLOPES
#define cell _thud_move_cell
#define add_row _thud_move_add_row
#define wall_ahead _thud_move_wall_ahead
#define record_hit _thud_move_record_hit
#define may_stop_at_ledge _thud_move_may_stop_at_ledge
#define is_grounded _thud_move_is_grounded
#define pressed _thud_move_pressed
#define travel _thud_move_travel
#define find_middle _thud_move_find_middle
#define facing_slope _thud_move_facing_slope
#define slopes_at _thud_move_slopes_at
#define slopes_met _thud_move_slopes_met
#define forget_floors _thud_move_forget_floors
#define first_shapes _thud_move_first_shapes
#define clearance _thud_move_clearance
        .globl  cell, add_row, wall_ahead, record_hit, may_stop_at_ledge, is_grounded
        .globl  pressed, travel, find_middle, facing_slope, slopes_at, slopes_met
        .globl  clearance, first_shapes, forget_floors
#endif
#if !METATILES
#define quick_above _thud_move_quick_above
#define stop _thud_move_stop
#define meet_line _thud_move_meet_line
        .globl  quick_above, stop, meet_line
#endif
#if TRACKS
#define walk_track _thud_move_walk_track
#define read_upward _thud_move_read_upward
        .globl  walk_track, read_upward
#endif

/* The argument of an assembler macro can have no spaces, so the offsets that are sums get names. */
AT_UP_HIGH = B_UP + 1
AT_HIT_ROW = B_HIT_ROW
AT_NEARBY = B_NEARBY
AT_FLOORS = B_FLOORS
AT_TRACK = B_TRACK
AT_TRACK_LENGTH = B_TRACK + 1
AT_SURFACE = B_TRACK + 4
AT_REVISION = B_REVISION
AT_LEDGES = B_LEDGES
X_SIDES = THUD_X_SIDES
Y_SIDES = THUD_Y_SIDES

/* In: de = body. Out: hl = one of its fields. Only the carry is changed. */
.macro  BODY offset
        ld      hl, #(offset)
        add     hl, de
.endm

/* Out: a and z = the pixels that the feet are into their row, with a whole row as 0. */
.macro  FEET_INTO_ROW
        BODY    B_Y
        ld      a, (hl+)
        inc     hl
        inc     hl
        add     a, (hl)
        and     a, #INNER
.endm

/* Moves hl up a stored row. Needs UP. Clobbers: a. */
.macro  HL_UP
        ld      a, (UP)
        add     a, l
        ld      l, a
        ld      a, (UP+1)
        adc     a, h
        ld      h, a
.endm

/* In: carry and a = up to 511 pixels. Out: a = whole cells. */
.macro  TO_CELLS
.rept THUD_LOG2(CELL)
        rra
.endm
        and     a, #(512 / CELL - 1)
.endm

/* The same from a alone. */
.macro  BYTE_TO_CELLS
#if CELL == 16
        swap    a
#else
        rrca
        rrca
        rrca
#endif
        and     a, #(256 / CELL - 1)
.endm

/* Forgets that these sides are blocked. Out: hl = the state. */
.macro  RELEASE sides
        BODY    B_STATE
        ld      a, (hl)
        and     a, #(255 - sides)
        ld      (hl), a
.endm
