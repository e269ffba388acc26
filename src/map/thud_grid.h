/* Pixels to cells, for the library's own use. On a console every shift is a constant. */
#ifndef THUD_GRID_H
#define THUD_GRID_H

#include "thud/map.h"

/* For a field of a ThudMap that is past its first 128 bytes, where t900cc would miss it by 256. */
#if THUD_8_BIT
#define THUD_LATE(field) (field)
#else
#define THUD_LATE(field) (*&(field))
#endif

/* Preconditions compare options, which are constants on purpose. */
#if THUD_DEBUG && defined __CC65__ && !defined __clang__
/* clang-format off */
#pragma warn (const-comparison, off)
/* clang-format on */
#endif

/* Starts a local variable that need not outlive its call, but is quicker off the stack. */
#if THUD_8_BIT
#define THUD_LOCAL static
#else
#define THUD_LOCAL
#endif

#define THUD_LOG2(size) THUD_LOG2_PASTE(size)
#define THUD_LOG2_PASTE(size) THUD_LOG2_##size
#define THUD_LOG2_4 2
#define THUD_LOG2_8 3
#define THUD_LOG2_16 4
#define THUD_LOG2_32 5
#define THUD_LOG2_64 6
#define THUD_LOG2_128 7

#if THUD_CELL_W
#define THUD_SHIFT_X(map) THUD_LOG2(THUD_CELL_W)
#define THUD_SHIFT_Y(map) THUD_LOG2(THUD_CELL_H)
#define THUD_SIZE_X(map) ((ThudU16)THUD_CELL_W)
#define THUD_SIZE_Y(map) ((ThudU16)THUD_CELL_H)
#else
#define THUD_SHIFT_X(map) ((map)->shift_x)
#define THUD_SHIFT_Y(map) ((map)->shift_y)
#define THUD_SIZE_X(map) ((ThudU16)(map)->level.cell_w)
#define THUD_SIZE_Y(map) ((ThudU16)(map)->level.cell_h)
#endif

/* A cell's width if `is_x`, or else its height. */
#if THUD_CELL_W && THUD_CELL_W == THUD_CELL_H
#define THUD_SIZE_ALONG(map, is_x) THUD_SIZE_X(map)
#else
#define THUD_SIZE_ALONG(map, is_x) ((is_x) ? THUD_SIZE_X(map) : THUD_SIZE_Y(map))
#endif

#if THUD_LAYOUT == THUD_LAYOUT_ANY
#define THUD_LAYOUT_OF(map) ((map)->level.layout)
#else
#define THUD_LAYOUT_OF(map) THUD_LAYOUT
#endif
#define THUD_HAS_LAYOUT(layout) (THUD_LAYOUT == THUD_LAYOUT_ANY || THUD_LAYOUT == (layout))

/* Rounds down without shifting a negative value, which some compilers get wrong. */
#define THUD_FLOOR_SHIFT(pixel, shift)                                                             \
    ((ThudS16)((ThudS16)((ThudU16)((ThudU16)(pixel) ^ 0x8000U) >> (shift)) -                       \
               (ThudS16)(0x8000U >> (shift))))
#define THUD_COL(map, x) THUD_FLOOR_SHIFT(x, THUD_SHIFT_X(map))
#define THUD_ROW(map, y) THUD_FLOOR_SHIFT(y, THUD_SHIFT_Y(map))

/* How far a pixel is from its cell's left or top. */
#define THUD_IN_COL(map, x) ((ThudU16)((ThudU16)(x) & (THUD_SIZE_X(map) - 1U)))
#define THUD_IN_ROW(map, y) ((ThudU16)((ThudU16)(y) & (THUD_SIZE_Y(map) - 1U)))

/* A box's last pixels, and its two middle ones (the same one when its width is odd). */
#define THUD_LAST_X(box) ((ThudS16)((box)->x + (ThudS16)((ThudS16)(box)->w - 1)))
#define THUD_LAST_Y(box) ((ThudS16)((box)->y + (ThudS16)((ThudS16)(box)->h - 1)))
#define THUD_MIDDLE_LEFT(box) ((ThudS16)((box)->x + (ThudS16)(((ThudU16)(box)->w - 1U) >> 1)))
#define THUD_MIDDLE_RIGHT(box) ((ThudS16)((box)->x + (ThudS16)((ThudU16)(box)->w >> 1)))

#if THUD_KERNEL_MAP_OPENED
/* Fills map->kernel. */
void thud_map_opened(ThudMap *map);
#endif

#if THUD_MAP_KEEPS_PLAIN_CELLS
/* Works out plain_cols and plain_kinds, when a map is opened or its edited kinds change. */
void thud_note_plain_kinds(ThudMap *map);
#endif

#if THUD_KERNEL_MAP_FILL
/* thud_map_open() without its checks. */
void thud_map_fill(ThudMap *map, const ThudLevel THUD_ROM *level) THUD_HOT;

/* Works out which kinds the kernel can trust, as if nothing were edited. */
void thud_map_ready(ThudMap *map) THUD_HOT;
#endif

/* Shift and subtract: few consoles can divide, and cc900's is unsafe. divisor is 1 to 32,767. */
ThudIndex thud_divide(ThudIndex dividend, ThudU16 divisor, ThudU16 *remainder);

/* Brings a cell inside the map across wrapping edges. Returns the edges that it is still past:
 * 0 inside, and THUD_ALL_SIDES | THUD_PAST_WORLD beyond the range of a pixel coordinate. */
#define THUD_PAST_WORLD 16
ThudSides thud_wrap_cell(const ThudMap *map, ThudCell *cell);

#endif
