#include "thud/binary.h"

#include "thud_binary_format.h"

/* The file is read through these structures, so a compiler that pads them must stop here. */
struct ThudBinaryHasNoPadding {
    char header[THUD_BINARY_HEADER_BYTES + 1 - sizeof(ThudBinaryHeader)];
    char spawn[THUD_BINARY_SPAWN_BYTES + 1 - sizeof(ThudSpawn)];
};

typedef struct Cursor {
    const ThudU8 THUD_ROM *at;
    unsigned int left;
    ThudBool overran;
} Cursor;

/* Steps over a table and returns its start. It counts instead of multiplying, which could
 * overflow. */
static const ThudU8 THUD_ROM *take(Cursor *cursor, ThudU16 count, ThudU16 size)
{
    const ThudU8 THUD_ROM *start;

    start = cursor->at;
    for (; count && cursor->left >= size; count--) {
        cursor->left -= size;
        cursor->at += size;
    }
    if (count) cursor->overran = 1;
    return start;
}

static ThudBool side_is_sound(ThudU16 cells, ThudU16 cell_size)
{
    ThudU16 size;
    ThudU16 most;

    most = 32767 >> 2;
    for (size = 4; size < cell_size; size = (ThudU16)(size << 1)) most = (ThudU16)(most >> 1);
    return (ThudBool)(size == cell_size && cells != 0 && cells <= most);
}

/* Bytes in a stored row, or 0 if the layout cannot have this size. */
static ThudU16 row_bytes(const ThudBinaryHeader THUD_ROM *header)
{
    ThudU16 cols;
    ThudU16 rows;

    cols = header->cols;
    rows = header->rows;
    if (!side_is_sound(cols, header->cell_w) || side_is_sound(rows, header->cell_h) == 0) return 0;
    if (header->layout == THUD_LAYOUT_BYTES) return cols;
    if (header->layout == THUD_LAYOUT_WORDS) return (ThudU16)(cols << 1);
    if (header->layout == THUD_LAYOUT_BITS) return (ThudU16)(((cols + 15U) >> 4) << 1);
    if (header->layout == THUD_LAYOUT_METATILES && !((cols | rows) & 1))
        return (ThudU16)(cols >> 1);
    if (header->layout == THUD_LAYOUT_SCREENBLOCKS && (cols == 32 || cols == 64) &&
        (rows == 32 || rows == 64))
        return (ThudU16)(cols << 1);
    return 0;
}

static ThudU8 check_header(const ThudBinaryHeader THUD_ROM *header)
{
    if (header->magic[0] != 0x54 || header->magic[1] != 0x48 || header->magic[2] != 0x55 ||
        header->magic[3] != 0x44)
        return THUD_BINARY_DAMAGED;
    if (header->version != THUD_BINARY_VERSION) return THUD_BINARY_WRONG_VERSION;
    if (header->order_mark != THUD_BINARY_ORDER_MARK) return THUD_BINARY_WRONG_ORDER;
    if (!row_bytes(header) || header->kinds == 0 || (header->open_edges & header->wrapping_edges) ||
        (header->open_edges | header->wrapping_edges) > THUD_ALL_SIDES)
        return THUD_BINARY_DAMAGED;
#if THUD_CELL_W
    if (header->cell_w != THUD_CELL_W || header->cell_h != THUD_CELL_H)
        return THUD_BINARY_WRONG_CONFIG;
#endif
#if THUD_LAYOUT != THUD_LAYOUT_ANY
    if (header->layout != THUD_LAYOUT) return THUD_BINARY_WRONG_CONFIG;
#endif
#if !THUD_SLOPES
    if (header->flags & THUD_BINARY_HAS_SLOPES) return THUD_BINARY_WRONG_CONFIG;
#endif
    return THUD_BINARY_OK;
}

ThudU8 thud_binary_open(ThudBinary *binary, const void THUD_ROM *bytes, unsigned int size)
{
    const ThudBinaryHeader THUD_ROM *header;
    const void THUD_ROM *traits;
    const void THUD_ROM *spawns;
    const ThudU8 THUD_ROM *metatiles;
    const ThudU8 THUD_ROM *cells;
    const ThudU8 THUD_ROM *cell;
    Cursor cursor;
    ThudU16 rows;
    ThudU8 result;

    THUD_ASSERT_MAPPED(bytes, "thud_binary_open: the file");
#if defined(__GNUC__) && defined(__UINTPTR_TYPE__)
    if (__extension__(__UINTPTR_TYPE__) bytes & 1) return THUD_BINARY_ODD_ADDRESS;
#endif
    if (size < THUD_BINARY_HEADER_BYTES) return THUD_BINARY_DAMAGED;
    header = (const ThudBinaryHeader THUD_ROM *)bytes;
    result = check_header(header);
    if (result != THUD_BINARY_OK) return result;

    cursor.at = (const ThudU8 THUD_ROM *)bytes;
    cursor.left = size;
    cursor.overran = 0;
    rows = header->rows;
    if (header->layout == THUD_LAYOUT_METATILES) rows = (ThudU16)(rows >> 1);
    take(&cursor, 1, THUD_BINARY_HEADER_BYTES);
    traits = take(&cursor, header->kinds, 2);
    metatiles = take(&cursor, header->metatile_count, 4);
    spawns = take(&cursor, header->spawn_count, THUD_BINARY_SPAWN_BYTES);
    cells = take(&cursor, rows, row_bytes(header));
    if (cursor.overran) return THUD_BINARY_DAMAGED;
    if (header->layout == THUD_LAYOUT_METATILES)
        for (cell = cells; cell != cursor.at; cell++)
            if (*cell >= header->metatile_count) return THUD_BINARY_DAMAGED;

    thud_level_init(&binary->level, cells, header->cols, header->rows,
                    (const ThudTrait THUD_ROM *)traits, header->kinds);
    binary->level.metatiles = metatiles;
    binary->level.cell_w = header->cell_w;
    binary->level.cell_h = header->cell_h;
    binary->level.layout = header->layout;
    binary->level.open_edges = header->open_edges;
    binary->level.wrapping_edges = header->wrapping_edges;
    binary->level.constant = 1;
    binary->spawns = (const ThudSpawn THUD_ROM *)spawns;
    binary->spawn_count = header->spawn_count;
    return THUD_BINARY_OK;
}
