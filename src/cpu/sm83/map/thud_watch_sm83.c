/* Following a map's changes, in SM83 assembly. */
#include "thud_map_sm83.h"

#if THUD_EDITS && THUD_KERNEL_WATCH

static __at(__builtin_offsetof(ThudWatch, revision)) char WATCH_REVISION;
_Static_assert(__builtin_offsetof(ThudWatch, era) == __builtin_offsetof(ThudWatch, revision) + 2 &&
                   __builtin_offsetof(ThudWatch, cell) == 0 && MAP_AT(revision) == 0,
               "ThudWatch");

/* clang-format off */
ThudU8 thud_watch_next(ThudWatch *watch, const ThudMap *map) __naked
{
    (void)watch;
    (void)map;
    __asm
#include "thud_map_macros.inc"
#include "thud_watch.inc"
    __endasm;
}
/* clang-format on */

#endif
