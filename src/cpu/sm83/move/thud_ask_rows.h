/* Short cuts for questions about the rows of a body's own columns, which its memory leads to. */
#ifndef THUD_ASK_ROWS_H
#define THUD_ASK_ROWS_H

#include "thud/body.h"
#include "thud/map.h"

#define ASKS_ROWS (THUD_KERNEL_RESIZE && THUD_LAYOUT == THUD_LAYOUT_BYTES)

#if ASKS_ROWS

/* Cells' floors are their shapes that have THUD_BOTTOM, ORed, with this bit if one is solid. */
#define MET_SOLID_BIT 4

/* These ask about the pixels just under the box, and give all ones if they cannot tell quickly. */

/* Their zones << 8 | their floors. */
ThudU16 thud_kernel_underfoot(const ThudBody *body, const ThudMap *map);

/* 1 if their row has a ladder's top that is no floor, or else 0. */
ThudU8 thud_kernel_top_underfoot(const ThudBody *body, const ThudMap *map);

#endif

#endif
