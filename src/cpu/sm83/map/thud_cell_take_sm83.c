/* thud_cell_take() in SM83 assembly, which hands the C a box that is partly outside the map. */
#include "thud_map_sm83.h"

#if THUD_EDITS && THUD_KERNEL_CELL_TAKE

/* The assembly walks through this in order. */
static struct {
    ThudU8 first_col[2];
    ThudU8 last_col, last_row; /* low bytes */
    ThudU8 lowest;             /* no cell that is stored as an earlier kind is wanted */
    const ThudU8 *far_rows;    /* the map's */
    ThudU8 kind;               /* of the cell that is examined, after any edit */
} search;

/* clang-format off */
ThudU8 thud_cell_take(ThudMap *map, const ThudBox *box, ThudKind wanted, ThudKind becomes,
                      ThudCell *cell) __naked
{
    (void)map;
    (void)box;
    (void)wanted;
    (void)becomes;
    (void)cell;
    __asm
#include "thud_map_macros.inc"
#include "thud_cell_take.inc"
    __endasm;
}
/* clang-format on */

#endif
