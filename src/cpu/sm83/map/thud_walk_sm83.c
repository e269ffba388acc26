/* Skimming the cells under a box in SM83 assembly, for thud_cells_find(). */
#include "thud_map_sm83.h"

#if THUD_KERNEL_CELLS

/* The assembly walks through this in order. */
static struct {
    ThudS16 first_col;
    ThudU8 last_col, last_row; /* low bytes */
    ThudU8 lowest;
    ThudBool straddles; /* a side of the map */
    ThudU8 jump;        /* an instruction, with `visitor` */
    const void *visitor;
    const void *map_rows;
#if THUD_BANKS
    ThudU8 bank;
#endif
} walk;

/* clang-format off */
void thud_kernel_walk(void) __naked
{

    __asm
#include "thud_map_macros.inc"
#include "thud_walk.inc"
    __endasm;
}
/* clang-format on */

#endif
