/* Works out, when a map is opened, everything that the 65816 kernel needs to know about it and
 * about this build. So the assembly has no options of its own to keep in step with config.h. */
#include "thud_w65816.h"
#include "thud/edits.h"
#include "thud_mover.h"

#if THUD_CPU_W65816

/* map->kernel, in the order of thud_w65816.inc. */
enum {
    MODE,
    UNUSUAL, /* what a move must check besides the body's map: 0, MODE_EDITS, or 1 for everything */
    MASK_X,
    MASK_Y,
    SHIFT_X,
    SHIFT_Y,
    EXTRA_SHIFT_X, /* beyond 3 */
    EXTRA_SHIFT_Y,
    WIDTH,
    HEIGHT,
    FLIP_X,
    FLIP_Y,
    QUICK_WIDTH, /* the width, or 0 if every cell must be found on its own */
    STRIDE,
    NARROW_ROWS, /* rows that one 8-bit multiplication can find */
    ROW_BYTES,
    CELL_BYTES,
    KIND_BITS,
    KINDS,
    TRAIT_MASK, /* 0 makes every kind share one solid trait */
    SOLID_EDGES,
    WRAPPING_EDGES,
    ANY_SLOPE,
    CONSTANT_AT, /* offsets in the map */
    EDITS_AT,
    LEDGES_AT /* in a body */
};

#define MODE_FOREIGN 0x0001U /* only the portable C can read it */
#define MODE_EDITS 0x0002U
#define MODE_CHECKED 0x0004U  /* the move has yet to go through thud_move_checked() */
#define MODE_DIVERTED 0x0008U /* and is foreign only so that it does */
#define MODE_SLOPES 0x4000U
#define MODE_WORDS 0x8000U

#ifdef __CC65__
#define POINTER 2
#define EDIT_BYTES 7
#else
#define POINTER 4
#define EDIT_BYTES 8
#endif

THUD_CHECK_OFFSET(ThudMap, kernel, 0);
THUD_CHECK_OFFSET(ThudMap, level, 56);
THUD_CHECK_OFFSET(ThudLevel, cells, 0);
THUD_CHECK_OFFSET(ThudLevel, traits, POINTER);
THUD_CHECK_OFFSET(ThudLevel, cols, 4 * POINTER);
THUD_CHECK_OFFSET(ThudLevel, rows, 4 * POINTER + 2);
THUD_CHECK_OFFSET(ThudCell, kind, 4);
THUD_CHECK_OFFSET(ThudCells, first_col, 6);
THUD_CHECK_OFFSET(ThudCells, last_row, 10);
THUD_CHECK_OFFSET(ThudBox, h, 5);
THUD_CHECK_OFFSET(ThudBody, state, POINTER);
THUD_CHECK_OFFSET(ThudBody, fx, POINTER + 1);
THUD_CHECK_OFFSET(ThudBody, vx, POINTER + 2);
THUD_CHECK_OFFSET(ThudBody, box, POINTER + 4);
THUD_CHECK_OFFSET(ThudBody, vy, POINTER + 10);
THUD_CHECK_OFFSET(ThudBody, fy, POINTER + 12);
THUD_CHECK_OFFSET(ThudBody, zones, POINTER + 13);
THUD_CHECK_OFFSET(ThudBody, passes, POINTER + 14);
THUD_CHECK_OFFSET(ThudBody, slopes, POINTER + 15);
THUD_CHECK_OFFSET(ThudBody, memory, POINTER + 16);
THUD_CHECK_OFFSET(ThudBodyMemory, support, 2);
THUD_CHECK_OFFSET(ThudBodyMemory, nearby, 4);
THUD_CHECK_OFFSET(ThudBodyMemory, floor, 5);
#if THUD_EDITS
THUD_CHECK_OFFSET(ThudBodyMemory, revision, 8);
THUD_CHECK_OFFSET(ThudBodyMemory, era, 10);
THUD_CHECK_OFFSET(ThudMap, revision, THUD_OFFSET(ThudMap, edits) + POINTER);
THUD_CHECK_OFFSET(ThudMap, edited_first, THUD_OFFSET(ThudMap, edits) + POINTER + 4);
THUD_CHECK_OFFSET(ThudMap, edited_span, THUD_OFFSET(ThudMap, edits) + POINTER + 5);
THUD_CHECK_OFFSET(ThudMap, edit_count, THUD_OFFSET(ThudMap, edits) + POINTER + 7);
THUD_CHECK_OFFSET(ThudMap, edit_chains, THUD_OFFSET(ThudMap, edits) + POINTER + 10);
THUD_CHECK_OFFSET(ThudMap, changes, THUD_OFFSET(ThudMap, edits) + POINTER + 74);
THUD_CHECK_OFFSET(ThudEdit, next, 6);
THUD_CHECK_SIZE(ThudEdit, EDIT_BYTES);
#endif

/* The start of the kernel's direct page: the map whose table it holds. */
extern const ThudMap *thud_w65816_page;

#if THUD_DEBUG
#define PAGE_MODE (((ThudU16 *)&thud_w65816_page)[6])

/* The kernel hands every move over, and is called again from within the check. */
static ThudSides handed_over(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides axes)
{
    ThudU16 mode;

    mode = PAGE_MODE;
    if (!(mode & MODE_CHECKED)) {
        if (axes == THUD_X_SIDES) return thud_move_x_portable(body, map);
        if (axes == THUD_Y_SIDES) return thud_move_y_portable(body, map);
        return thud_move_portable(body, map);
    }
    PAGE_MODE =
        (ThudU16)(mode ^ (mode & MODE_DIVERTED ? MODE_CHECKED | MODE_FOREIGN : MODE_CHECKED));
    axes = thud_move_checked(body, map, axes);
    PAGE_MODE = mode;
    return axes;
}

ThudSides thud_move_c(ThudBody THUD_FAR *body, const ThudMap *map)
{
    return handed_over(body, map, THUD_ALL_SIDES);
}

ThudSides thud_move_x_c(ThudBody THUD_FAR *body, const ThudMap *map)
{
    return handed_over(body, map, THUD_X_SIDES);
}

ThudSides thud_move_y_c(ThudBody THUD_FAR *body, const ThudMap *map)
{
    return handed_over(body, map, THUD_Y_SIDES);
}
#endif

static void describe_cells(ThudMap *map)
{
    ThudU16 *table;
    ThudU16 mode;

    table = map->kernel;
    mode = 0;
    table[CELL_BYTES] = 1;
    table[KIND_BITS] = 0xFF;
    table[ROW_BYTES] = map->stride;
    if (map->level.layout == THUD_LAYOUT_WORDS) {
        mode = MODE_WORDS;
        table[CELL_BYTES] = 2;
        table[KIND_BITS] = map->level.kind_bits;
        table[ROW_BYTES] = (ThudU16)(map->stride << 1);
        table[FLIP_X] = map->level.flip_x_bit;
        table[FLIP_Y] = map->level.flip_y_bit;
    } else if (map->level.layout != THUD_LAYOUT_BYTES) {
        mode = MODE_FOREIGN;
    }
    if (map->level.bands) mode |= MODE_FOREIGN;
    table[MODE] = mode;
    table[STRIDE] = map->stride;
    if (map->stride < 256) table[NARROW_ROWS] = 256;
    table[KINDS] = map->level.kinds;
    if (map->level.traits) table[TRAIT_MASK] = 0xFFFFU;
}

/* The table starts as zeros. */
void thud_map_opened(ThudMap *map)
{
    ThudU16 *table;

    table = map->kernel;
    describe_cells(map);
    table[MASK_X] = (ThudU16)(THUD_SIZE_X(map) - 1U);
    table[MASK_Y] = (ThudU16)(THUD_SIZE_Y(map) - 1U);
    table[SHIFT_X] = map->shift_x;
    table[SHIFT_Y] = map->shift_y;
    table[EXTRA_SHIFT_X] = (ThudU16)(table[SHIFT_X] - 3U);
    table[EXTRA_SHIFT_Y] = (ThudU16)(table[SHIFT_Y] - 3U);
    table[WIDTH] = map->width;
    table[HEIGHT] = map->height;
    if (map->shift_x >= 3 && map->shift_y >= 3) table[QUICK_WIDTH] = map->width;
    table[SOLID_EDGES] = (ThudU16)(THUD_ALL_SIDES ^ (map->level.open_edges & THUD_ALL_SIDES));
    table[WRAPPING_EDGES] = map->level.wrapping_edges;
    table[CONSTANT_AT] = THUD_OFFSET(ThudMap, level) + THUD_OFFSET(ThudLevel, constant);
    table[LEDGES_AT] = THUD_OFFSET(ThudBody, ledges);
#if THUD_DEBUG
    table[MODE] |=
        table[MODE] & MODE_FOREIGN ? MODE_CHECKED : MODE_CHECKED | MODE_DIVERTED | MODE_FOREIGN;
#endif
#if THUD_SLOPES
    table[MODE] |= MODE_SLOPES;
    table[ANY_SLOPE] = THUD_ANY_SLOPE;
#endif
#if THUD_EDITS
    table[MODE] |= MODE_EDITS;
    table[EDITS_AT] = THUD_OFFSET(ThudMap, edits);
#endif
    table[UNUSUAL] = (ThudU16)(table[MODE] & MODE_EDITS);
    if (!map->level.constant || (table[MODE] & MODE_FOREIGN) || table[WRAPPING_EDGES])
        table[UNUSUAL] = 1;
    thud_w65816_page = 0;
}

#endif
