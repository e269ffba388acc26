/* The SM83 mover along X near a slope. It reads cells only through the routines of bank 0, so it
 * can be in any bank.
 *
 *   thud_slopes_run.inc     any distance along one slope, or along none
 *   thud_slopes_step.inc    the pixels between those runs
 *   thud_slopes_cross.inc   a short cut past those, for a body in the air
 *   thud_slopes_lift.inc    how far a step lifts the body
 *   thud_slopes_ledge.inc   the column ahead
 *   thud_track_lay.inc      checking a hill, so that most legs on it need none of those */
#include "thud_move_sm83.h"

#if THUD_SM83_MOVER && THUD_SLOPES

#define BANK_AREA(bank) BANK_AREA_PASTE(bank)
#define BANK_AREA_PASTE(bank) _CODE_##bank

/* The phase of a step, if it is not 0. */
#define SPLIT 1    /* the trailing middle pixel joins the leading one in its column */
#define CROSSING 2 /* the leading one enters a column */

/* clang-format off */
void thud_move_near_slopes(ThudBody *body, ThudU16 leg) THUD_HOT __naked
{
    (void)body;
    (void)leg;
    __asm
#include "thud_move_macros.inc"
#if BANKED_SLOPES
        .area   BANK_AREA(THUD_SLOPES_BANK)
_thud_move_in_slopes_bank::
#endif
#include "thud_slopes_run.inc"
#include "thud_slopes_step.inc"
#include "thud_slopes_cross.inc"
#include "thud_slopes_lift.inc"
#include "thud_slopes_ledge.inc"
#if TRACKS
#include "thud_track_lay.inc"
#endif

/* Neighbours are walked with hl, so the order matters. */
        .area   _DATA
to_go:          .ds 1
back:           .ds 1
lead_column:    .ds 1
lead_pixel:     .ds 1
phase:          .ds 1
way:            .ds 1                   /* 1 or -1 */
uphill:         .ds 1                   /* the THUD_SLOPE_LEFT flag of a slope that it climbs */
end_row:        .ds 2
rise:           .ds 1
left_the_row:   .ds 1                   /* 255 if the last lift took it into the next row, or 0 */
cells_ahead:    .ds 4                   /* a row and a shape, twice */
marked_y:       .ds 1
marked_zones:   .ds 1
marked_flags:   .ds 1
marked_rows:    .ds 2
marked_floors:  .ds 2
#if TRACKS
place:          .ds 1                   /* of the leading middle pixel, as if going right */
front_gap:      .ds 1
here:           .ds 2                   /* the surface under that pixel, and its row */
beyond:         .ds 2                   /* the same for the next column */
#endif
        .area   _CODE
    __endasm;
}
/* clang-format on */

#endif
