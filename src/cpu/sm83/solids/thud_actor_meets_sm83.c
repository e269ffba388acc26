/* thud_actor_meets() for C. The kernels call thud_meets, which is behind it. */
#include "thud_actor.h"

#if THUD_KERNEL_ACTOR_SLOPES && THUD_SLOPES

/* clang-format off */
ThudBool thud_actor_meets(const ThudActor *actor, ThudSides side, const ThudActor *other) __naked
{
    (void)actor;
    (void)side;
    (void)other;
    __asm
#include "thud_fields.inc"
        ld      c, a
        ldhl    sp, #2
        LOAD_HL
        call    thud_meets
        pop     hl
        pop     bc
        ld      a, #1
        jr      nz, 1$
        dec     a
1$:     jp      (hl)
    __endasm;
}
/* clang-format on */

#endif
