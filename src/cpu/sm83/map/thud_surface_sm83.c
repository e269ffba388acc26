/* thud_surface.c in SM83 assembly. */
#include "thud_surface.h"

#if THUD_KERNEL_SURFACE_OF

static __at(sizeof(ThudSurface)) char SURFACE_BYTES;
_Static_assert(__builtin_offsetof(ThudSurface, kind) == 0 && sizeof(ThudKind) == 2, "kinds");

/* clang-format off */
const ThudSurface *thud_surface_of(const ThudSurface *table, ThudKind kind) __naked
{
    (void)table;
    (void)kind;
    __asm
#include "thud_fields.inc"
#include "thud_surface.inc"
    __endasm;
}
/* clang-format on */

#endif
