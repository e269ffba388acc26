/* thud_body_init() in a quarter of the bytes that SDCC takes. */
#include "thud_move_sm83.h"

#if THUD_KERNEL_BODY_INIT

/* In: de = body, bc = x, and y, w and h on the stack. Clobbers: all. */
/* clang-format off */
void thud_body_init(ThudBody THUD_FAR *body, ThudS16 x, ThudS16 y, ThudU8 w, ThudU8 h) __naked
{
    (void)body;
    (void)x;
    (void)y;
    (void)w;
    (void)h;
    __asm
        ld      h, d
        ld      l, e
        pop     de
        xor     a, a
        ld      (hl+), a                /* seen */
        ld      (hl+), a
        ld      (hl), #THUD_FRESH
        inc     hl
        ld      (hl+), a                /* fx */
        ld      (hl+), a                /* vx */
        ld      (hl+), a
        ld      a, #3                   /* x, y, and w with h */
        jr      2$
1$:     pop     bc
2$:     ld      (hl), c
        inc     hl
        ld      (hl), b
        inc     hl
        dec     a
        jr      nz, 1$
        ld      b, #(BODY_SIZE - B_VY)
3$:     ld      (hl+), a
        dec     b
        jr      nz, 3$
        push    de
        ret
    __endasm;
}
/* clang-format on */

#endif
