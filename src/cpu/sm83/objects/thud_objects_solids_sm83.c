/* thud_objects_solids.c in SM83 assembly, for its size. */
#include "thud_objects.h"

#if THUD_KERNEL_OBJECTS_SOLIDS

#include "thud_objects_sm83.h"

OFFSET(POOL_MAP, ThudObjects, map);
FOLLOWS(ThudObjects, solid_calls, solids);

/* clang-format off */
void thud_objects_use_solids(ThudObjects *objects, ThudSolids *solids) __naked
{
    (void)objects;
    (void)solids;
    __asm
#include "thud_fields.inc"
        AT_DE   _POOL_SOLIDS
        STORE   b, c
        inc     hl
        ld      a, #<calls
        ld      (hl+), a
        ld      (hl), #>calls
        AT_DE   _POOL_MAP
        COPY    d, e, b, c
        LOAD_BC
        jp      _thud_solids_init
calls:  .dw     _thud_actor_move, _thud_actor_add, _thud_actor_remove
    __endasm;
}
/* clang-format on */

#endif
