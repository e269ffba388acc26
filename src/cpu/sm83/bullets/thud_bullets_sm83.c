/* What every SM83 bullet kernel needs: the view, exact hits, and news. */
#include "thud/bullets.h"

#if THUD_CPU_SM83
#include "thud_bullets_sm83.h"

void *thud_flight_set[2];

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_bullets_unusual.inc"
#include "thud_bullets_hit.inc"
#include "thud_bullets_news.inc"
    __endasm;
}
/* clang-format on */

#endif
