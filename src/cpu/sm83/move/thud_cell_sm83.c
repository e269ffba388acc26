/* Reading one cell, through the mover's kernel, which saves a second reader in C. */
#include "thud_move_sm83.h"

#if THUD_SM83_MOVER

/* In the kernel, with their own registers: see thud_move_cells.inc and _trait.inc. */
void thud_kernel_find(void);
void thud_kernel_kind(void);
void thud_kernel_trait(void);
void thud_kernel_stored_kind(void);

/* clang-format off */
ThudKind thud_cell_kind(const ThudMap *map, ThudS16 col, ThudS16 row) __naked
{
    (void)map;
    (void)col;
    (void)row;
    __asm
#include "thud_cell.inc"
    __endasm;
}
/* clang-format on */

#endif
