/* The probes copy a body each time, and SDCC's C takes five times as long over it. */
#include "thud/body.h"

#if THUD_SM83_MOVER

#define BODY_SIZE (24 + 2 * THUD_EDITS + THUD_BANKS + 11 * THUD_SLOPES)
_Static_assert(sizeof(ThudBody) == BODY_SIZE, "ThudBody");

/* In: de = to, bc = from. Clobbers: all. */
/* clang-format off */
void thud_body_copy(ThudBody THUD_FAR *to, const ThudBody THUD_FAR *from) __naked
{
    (void)to;
    (void)from;
    __asm
        ld      h, b
        ld      l, c
        ld      b, #(BODY_SIZE / 2)
#if BODY_SIZE % 2
        inc     b
        jr      2$
#endif
1$:     ld      a, (hl+)
        ld      (de), a
        inc     de
2$:     ld      a, (hl+)
        ld      (de), a
        inc     de
        dec     b
        jr      nz, 1$
        ret
    __endasm;
}
/* clang-format on */

#endif
