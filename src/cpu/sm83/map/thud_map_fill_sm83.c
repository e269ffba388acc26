/* Opening a map in SM83 assembly, which is under half the size of the C. */
#include "thud_map_sm83.h"

#if THUD_KERNEL_MAP_FILL

/* clang-format off */
void thud_map_fill(ThudMap *map, const ThudLevel *level) THUD_HOT __naked
{
    (void)map;
    (void)level;
    __asm
#include "thud_map_macros.inc"
#include "thud_map_fill.inc"
    __endasm;
}
/* clang-format on */

#endif
