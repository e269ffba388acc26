/* The SM83 mover's legs that need thought. They read cells only through the routines of bank 0, so
 * they can be in any bank.
 *
 *   thud_move_slide.inc    any leg, a line of cells at a time
 *   thud_move_enter.inc    coming up to a line, and entering it
 *   thud_move_judge.inc    whether a line blocks the box
 *   thud_slopes_hill.inc   the same near a slope
 *   thud_slopes_room.inc   the slopes at the middle of the feet and the head
 *
 * A leg along X near a slope goes on to thud_move_slopes_sm83.c. */
#include "thud_move_sm83.h"

#if THUD_SM83_MOVER

/* clang-format off */
ThudSides thud_move_slide_x(ThudBody *body, ThudU16 leg) THUD_HOT __naked
{
    (void)body;
    (void)leg;
    __asm
#include "thud_move_macros.inc"
#include "thud_move_slide.inc"
#include "thud_move_judge.inc"
#include "thud_move_enter.inc"
#if THUD_SLOPES
#include "thud_slopes_hill.inc"
#include "thud_slopes_room.inc"
#endif
    __endasm;
}
/* clang-format on */

#endif
