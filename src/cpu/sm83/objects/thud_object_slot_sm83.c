/* thud_object_slot.c in SM83 assembly. */
#include "thud_objects.h"

#if THUD_CPU_SM83

#include "thud_objects_sm83.h"

/* clang-format off */
ThudObject *thud_object_in_slot(const ThudObjects *objects, ThudU8 slot) __naked
{
    (void)objects;
    (void)slot;
    __asm
#include "thud_fields.inc"
        COPY    b, c, d, e
        ld      de, #0
        AT_BC   _POOL_CAPACITY
        cp      a, (hl)
        call    c, thud_living_at
        COPY    b, c, d, e
        ret
    __endasm;
}
/* clang-format on */

#endif
