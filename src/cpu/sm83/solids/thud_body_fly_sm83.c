/* thud_body_fly.c in SM83 assembly. */
#include "thud_actor.h"

#if THUD_CPU_SM83

#include "thud_fields_sm83.h"

_Static_assert(THUD_FRESH_X == 1 << 4 && THUD_FRESH_Y == 1 << 5, "fresh bits");

/* clang-format off */
void thud_body_fly(ThudBody *body) __naked
{
    (void)body;
    __asm
#include "thud_fields.inc"
#include "thud_body_fly.inc"
    __endasm;
}
/* clang-format on */

#endif
