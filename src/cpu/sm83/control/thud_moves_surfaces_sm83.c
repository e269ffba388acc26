/* thud_moves_surfaces.c in SM83 assembly. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

OFFSET(MOVES_SURFACES, ThudMoves, surfaces);
OFFSET(MOVES_LAST_KIND, ThudMoves, last_kind);
OFFSET(SURFACE_SPRING, ThudSurface, spring);
OFFSET(SURFACE_FLAGS, ThudSurface, flags);
OFFSET(GRAVITY, ThudPlatformerSettings, gravity);
static __at(THUD_KIND_NONE) char KIND_NONE;
FOLLOWS(ThudMoves, last_surface, last_kind);
FOLLOWS(ThudSurface, belt_x, pace);
_Static_assert(sizeof(ThudKind) == 2 && OFFSET_OF(ThudSurface, grip) == 2, "kinds");
_Static_assert(THUD_SPRUNG == 1 << 6 && THUD_SURFACE_SLICK == 1, "bits");

/* clang-format off */
ThudU8 thud_moves_tread(ThudMoves *moves, ThudU8 bits) __naked
{
    (void)moves;
    (void)bits;
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_surfaces.inc"
    __endasm;
}
/* clang-format on */

#endif
