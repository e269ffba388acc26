/* Whether a box meets a window, in SM83 assembly, for the kernels of solids and objects. */
#include "thud_actor.h"

#if THUD_CPU_SM83

#include "thud_fields_sm83.h"

/* clang-format off */
void thud_window_misses(void) __naked
{

    __asm
#include "thud_fields.inc"
#include "thud_window.inc"
    __endasm;
}
/* clang-format on */

#endif
