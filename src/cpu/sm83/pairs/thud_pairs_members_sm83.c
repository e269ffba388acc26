/* thud_pairs_members.c in SM83 assembly. */
#include "thud_pair_slots.h"

#if THUD_SM83_UNCHECKED
#include "thud_pairs_sm83.h"

#define TRAIL_ID 6
AT(ThudTrail, next, 0);
AT(ThudTrail, id, TRAIL_ID);

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_pairs_members.inc"
    __endasm;
}
/* clang-format on */

#endif
