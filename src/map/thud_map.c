/* Opening a level. */
#include "thud_bank.h"
#include "thud_edit_store.h"
#include "thud_grid.h"
#include "thud_memory.h"

#define WORLD_SIZE 32767U
#define NOT_THIS_BUILDS "level's cell size or layout is not this build's"

#if !THUD_CELL_W
static ThudU8 cell_shift(ThudU8 size)
{
    ThudU8 shift;

    THUD_ASSERT(size >= 4 && !(size & (size - 1)), "cell size is not a power of two from 4 to 128");
    for (shift = 2; size > 4; size >>= 1) shift++;
    return shift;
}
#endif

#if THUD_MAP_KEEPS_PLAIN_CELLS
void thud_note_plain_kinds(ThudMap *map)
{
    map->plain_kinds = map->level.kinds;
#if THUD_EDITS
    if (map->plain_kinds > map->edited_first) map->plain_kinds = map->edited_first;
#endif
    map->plain_cols = map->plain_cells && map->plain_kinds > THUD_KIND_SOLID ? map->level.cols : 0U;
}

static void find_plain_cells(ThudMap *map)
{
    const ThudLevel *level;

    level = &map->level;
    if (level->layout != THUD_LAYOUT_BYTES || !level->traits || level->kinds < 2 ||
        level->traits[0] != THUD_OPEN || level->traits[1] != THUD_SOLID ||
        (level->bands && (level->rows - 1) >> level->band_shift))
        return;
    map->plain_cells = (const ThudU8 *)(level->bands ? level->bands->cells : level->cells);
    thud_note_plain_kinds(map);
}
#endif

#if THUD_MAP_KEEPS_ROW_STARTS
static void find_row_starts(ThudMap *map)
{
    ThudU16 start;
    ThudU8 row;

    start = 0;
    for (row = 0; row < THUD_ROWS_KEPT; row++) {
        map->row_starts[row] = start;
        start = (ThudU16)(start + map->stride);
    }
    map->near_rows = THUD_ROWS_KEPT;
}
#endif

#if !THUD_KERNEL_MAP_FILL
static void thud_map_fill(ThudMap *map, const ThudLevel THUD_ROM *level)
{
    ThudU16 cols;

    thud_zero(map, sizeof(ThudMap));
    thud_copy(&map->level, level, sizeof(ThudLevel));
#if THUD_CELL_W
    map->shift_x = THUD_LOG2(THUD_CELL_W);
    map->shift_y = THUD_LOG2(THUD_CELL_H);
#else
    map->shift_x = cell_shift(level->cell_w);
    map->shift_y = cell_shift(level->cell_h);
#endif
    cols = level->cols;
    map->width = (ThudU16)(cols << THUD_SHIFT_X(map));
    map->height = (ThudU16)(level->rows << THUD_SHIFT_Y(map));

#if THUD_HAS_LAYOUT(THUD_LAYOUT_BITS)
    if (level->layout == THUD_LAYOUT_BITS) cols = (ThudU16)((cols + 15U) >> 4);
#endif
#if THUD_HAS_LAYOUT(THUD_LAYOUT_METATILES)
    if (level->layout == THUD_LAYOUT_METATILES) cols = (ThudU16)(cols >> 1);
#endif
#if THUD_HAS_LAYOUT(THUD_LAYOUT_SCREENBLOCKS)
    if (level->layout == THUD_LAYOUT_SCREENBLOCKS) cols = 32;
#endif
    map->stride = cols;
#if THUD_EDITS
    map->edited_first = THUD_NONE_EDITED;
#endif
#if THUD_MAP_KEEPS_ROW_STARTS
    find_row_starts(map);
#endif
#if THUD_MAP_KEEPS_PLAIN_CELLS
    find_plain_cells(map);
#endif
#if THUD_LAYOUT == THUD_LAYOUT_ANY
    if (level->layout != THUD_LAYOUT_WORDS && level->layout != THUD_LAYOUT_SCREENBLOCKS) {
        map->level.kind_bits = 0xFFFFU;
        map->level.flip_x_bit = 0;
        map->level.flip_y_bit = 0;
    }
#endif
#if THUD_KERNEL_MAP_OPENED
    thud_map_opened(map);
#endif
}
#endif

#if THUD_DEBUG
static ThudU8 openings;
#endif

#if THUD_DEBUG && THUD_GAME_BOY && THUD_BANKS
/* Even with all of Thud in bank 0, reading a cell maps its bank over a table in any other. */
#define IS_HIDDEN(table, level)                                                                    \
    (((ThudU16)(table)&0xC000U) == 0x4000U && (level)->bands->bank != THUD_BANK_NOW())
#define ASSERT_BESIDE_BANDS(level)                                                                 \
    THUD_ASSERT(!(level)->bands ||                                                                 \
                    !(IS_HIDDEN((level)->traits, level) || IS_HIDDEN((level)->bands, level) ||     \
                      IS_HIDDEN((level)->metatiles, level)),                                       \
                "thud_map_open: a banked level's tables must be in bank 0 or RAM")
#else
#define ASSERT_BESIDE_BANDS(level) ((void)0)
#endif

void thud_map_open(ThudMap *map, const ThudLevel THUD_ROM *level)
{
    THUD_ASSERT_MAPPED(level, "thud_map_open: the level");
    THUD_ASSERT_MAPPED(level->traits, "thud_map_open: the level's traits");
    THUD_ASSERT_MAPPED(level->metatiles, "thud_map_open: the level's metatiles");
    THUD_ASSERT_MAPPED(level->bands, "thud_map_open: the level's bands");
    THUD_ASSERT_MAPPED(level->bands ? level : level->cells, "thud_map_open: cells without bands");
    ASSERT_BESIDE_BANDS(level);
#if THUD_CELL_W
    THUD_ASSERT(level->cell_w == THUD_CELL_W && level->cell_h == THUD_CELL_H, NOT_THIS_BUILDS);
#endif
#if THUD_LAYOUT != THUD_LAYOUT_ANY
    THUD_ASSERT(level->layout == THUD_LAYOUT, NOT_THIS_BUILDS);
#endif
#if !THUD_BANKS
    THUD_ASSERT(level->bands == 0, "banked level needs THUD_BANKS");
#endif
    THUD_ASSERT((const void THUD_ROM *)level != (const void THUD_ROM *)&map->level,
                "a map cannot open its own copy of the level");
    thud_map_fill(map, level);
#if THUD_DEBUG
    openings = (ThudU8)(openings + 1U);
    THUD_LATE(map->opening) = openings;
#endif
    THUD_ASSERT(level->cols && level->cols <= WORLD_SIZE >> THUD_SHIFT_X(map) && level->rows &&
                    level->rows <= WORLD_SIZE >> THUD_SHIFT_Y(map),
                "level is empty or over 32,767 px a side");
}
