/* The lanes, which the SM83 kernels for many bullets and for swept ones share. */
#include "thud/bullets.h"

#if THUD_CPU_SM83
#include "thud_bullets_sm83.h"

ThudU8 thud_flight_lanes[LANE_BYTES];
ThudBullet *thud_flight_end;
ThudU8 thud_flight_count, thud_flight_near, thud_flight_reach[2];
ThudU8 thud_flight_first[2]; /* minus the view's corner and the reach */
ThudU16 thud_flight_back[2]; /* minus the view's corner */

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_bullets_open.inc"
#include "thud_bullets_frame.inc"
    __endasm;
}
/* clang-format on */

#endif
