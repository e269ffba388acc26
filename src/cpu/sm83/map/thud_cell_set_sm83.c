/* Changing cells in SM83 assembly: thud_cell_set.c and thud_edits.c have the same steps. */
#include "thud_map_sm83.h"

#if THUD_EDITS && THUD_KERNEL_CELL_SET

/* The assembly walks through this in order. */
static struct {
    ThudU8 kind, stored;
    ThudChange place;
    ThudU8 spare;
} change;

#if THUD_DEBUG
ThudBool thud_cell_set_unchecked(ThudMap *map, ThudS16 col, ThudS16 row, ThudKind kind);

ThudBool thud_cell_set(ThudMap *map, ThudS16 col, ThudS16 row, ThudKind kind)
{
    THUD_ASSERT(kind <= 255, "kind over 255 in a layout of bytes");
    return thud_cell_set_unchecked(map, col, row, kind);
}
#define thud_cell_set thud_cell_set_unchecked
#endif

/* clang-format off */
ThudBool thud_cell_set(ThudMap *map, ThudS16 col, ThudS16 row, ThudKind kind) __naked
{
    (void)map;
    (void)col;
    (void)row;
    (void)kind;
    __asm
#include "thud_map_macros.inc"
#include "thud_cell_set.inc"
#include "thud_edits.inc"
    __endasm;
}
/* clang-format on */

#endif
