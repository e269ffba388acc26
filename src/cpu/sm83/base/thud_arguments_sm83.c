/* The routine behind TAKE of thud_arguments.inc. Every layer calls it, so it is in bank 0. */
#include "thud/base.h"

#if THUD_CPU_SM83

#pragma codeseg HOME

/* In: de = a structure, l = a field, h = its size, bc = its bytes. */
/* clang-format off */
void thud_take_argument(void) __naked
{
    __asm
        ld      a, h
        ld      h, #0
        add     hl, de
1$:     push    af
        ld      a, (bc)
        inc     bc
        ld      (hl+), a
        pop     af
        dec     a
        jr      nz, 1$
        ret
    __endasm;
}
/* clang-format on */

#endif
