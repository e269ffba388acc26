/* thud_body_place() in half the bytes that SDCC takes. */
#include "thud_move_sm83.h"

#if THUD_KERNEL_BODY_INIT

/* In: de = body, bc = x, and y on the stack. Clobbers: all. */
/* clang-format off */
void thud_body_place(ThudBody THUD_FAR *body, ThudS16 x, ThudS16 y) __naked
{
    (void)body;
    (void)x;
    (void)y;
    __asm
        ld      h, d
        ld      l, e
        xor     a, a
        ld      (hl+), a                /* seen */
        ld      (hl+), a
        ld      (hl), #THUD_FRESH
        inc     hl
        ld      (hl+), a                /* fx */
        inc     hl
        inc     hl
        ld      (hl), c
        inc     hl
        ld      (hl), b
        inc     hl
        pop     de
        pop     bc
        push    de
        ld      (hl), c
        inc     hl
        ld      (hl), b
        ld      bc, #(B_FY - B_Y - 1)
        add     hl, bc
        ld      (hl+), a
        ld      (hl), a                 /* zones */
        ret
    __endasm;
}
/* clang-format on */

#endif
