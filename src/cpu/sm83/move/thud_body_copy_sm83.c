/* The probes copy a body each time, and SDCC's C takes five times as long over it. */
#include "thud_move_sm83.h"

#if THUD_SM83_MOVER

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
