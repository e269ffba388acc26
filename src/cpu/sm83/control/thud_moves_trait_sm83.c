/* thud_platformer_trait.c in SM83 assembly, for the moves. */
#include "thud_moves.h"

#if THUD_KERNEL_MOVES

#include "thud_moves_sm83.h"

/* clang-format off */
void thud_moves_trait(void) __naked
{
    __asm
#include "thud_moves_macros.inc"
#include "thud_moves_trait.inc"
    __endasm;
}
/* clang-format on */

#endif
