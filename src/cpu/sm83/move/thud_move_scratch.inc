/* Scratch memory for one call. Neighbours are walked with hl, so the order matters. */
        .area   _DATA
line_zones:     .ds 1
wanted_zones:   .ds 1
line_cols:      .ds 1
line_solid:     .ds 1
#if THUD_EDITS
maybe_edited:   .ds 1
#endif
#if THUD_SLOPES
body:           .ds 2
#endif
#if THUD_SLOPES || THUD_EDITS
map:            .ds 2
#endif

#if THUD_SLOPES
state:          .ds 1
at_x:           .ds 3                   /* the pixel, then the slow lane's number for its cell */
at_y:           .ds 3
last_x:         .ds 1                   /* w - 1 */
last_y:         .ds 1
met_zones:      .ds 1
met_shapes:     .ds 1
unsettled:      .ds 1                   /* settle must run, though no edge has changed cell */
strayed:        .ds 1                   /* there is no window, or a cell outside it was read */
last_read:      .ds 3                   /* column, row, shape */
window:         .ds 2                   /* columns and rows */
window_stride:  .ds 2
window_cell:    .ds 2
lookup:         .ds 4 + 2 * THUD_EDITS  /* the map's, from solid_kind to traits */

side:           .ds 1
to_go:          .ds 1
way:            .ds 1                   /* 1 or -1 */
border:         .ds 1                   /* the place in a cell from which a step leaves it */
front:          .ds 1                   /* pixels from the box's start to its leading edge */
back:           .ds 1
lead:           .ds 1                   /* the same to the leading middle pixel */
trail:          .ds 1
thick:          .ds 1                   /* the THUD_SLOPE_LEFT flag of a slope that it climbs */
mode:           .ds 1
facing:         .ds 1
room:           .ds 1
old_shapes:     .ds 1
stop_bits:      .ds 1
inward:         .ds 1
outward:        .ds 1
far_side:       .ds 1
ride_side:      .ds 1
ride_row:       .ds 1
feet_row:       .ds 1
head_row:       .ds 1
next_row:       .ds 1
#endif
#if HILL_LANE
lowest_base:    .ds 1
map_lookup:     .ds 2
#endif

#if THUD_BANKS
game_bank:      .ds 1
code_bank:      .ds 1
line_bank:      .ds 1
#if THUD_SLOPES
window_bank:    .ds 1
#endif
#endif
#if METATILES
metatiles:      .ds 2
line_left:      .ds 3                   /* the count, then the step */
line_kinds:     .ds 256 / CELL + 2
#endif
#if THUD_BANKS
        .area   _HOME
#else
        .area   _CODE
#endif
