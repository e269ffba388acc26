/* thud_zero() in SM83 assembly. Every layer calls it, and a stub would be a third of its size. */
#include "thud_memory.h"

#if THUD_CPU_SM83

#pragma codeseg HOME

/* Keeps de. */
/* clang-format off */
void thud_zero(void *memory, ThudU16 size) __naked
{
    (void)memory;
    (void)size;
    __asm
        ld      h, d
        ld      l, e
        xor     a, a
        inc     b
        inc     c
        jr      2$
1$:     ld      (hl+), a
2$:     dec     c
        jr      nz, 1$
        dec     b
        jr      nz, 1$
        ret
    __endasm;
}
/* clang-format on */

#endif
