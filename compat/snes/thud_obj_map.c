/* Opens tmx2snes's files as a Thud map. */
#include "thud_obj.h"

#if !THUD_CAN_READ(8, 8, THUD_LAYOUT_WORDS)
#error "Thud: the object engine needs 8x8 cells of words. To do without it, see docs/snes.md."
#endif

#define HEADER_WORDS 3

/* Leaves room for a box of 255 pixels before the coordinates turn negative. */
#define MAX_COLS (0x7F00U / 8U)

ThudMap thud_obj_map;
const u16 *thud_obj_cells;
const u16 *thud_obj_properties;
u16 thud_obj_width;
u16 thud_obj_height;
u16 THUD_FAR thud_obj_rows[OBJ_MAX_ROWS];

static ThudTrait THUD_FAR traits[OBJ_TILES];

/* A .b16 does not say how long it is. A console can read past its end, and a desktop must not. */
static u16 count_tiles(u16 cols, u16 rows)
{
#if THUD_DESKTOP
    ThudIndex cell;
    u16 tiles;

    tiles = 0;
    for (cell = 0; cell < (ThudIndex)cols * rows; cell++)
        if ((thud_obj_cells[cell] & OBJ_TILE_BITS) >= tiles)
            tiles = (u16)((thud_obj_cells[cell] & OBJ_TILE_BITS) + 1U);
    return tiles;
#else
    (void)cols;
    (void)rows;
    return OBJ_TILES;
#endif
}

/* Where the mover stops, the engine reads the properties and decides. So a tile whose property is
 * not known here is given as solid, and every tile that matters to the feet as a floor. */
static void find_traits(u16 tiles)
{
    ThudTrait THUD_FAR *trait;
    const u16 *known;
    u16 property;
    u16 count;

    trait = traits;
    known = thud_obj_properties;
    for (count = tiles; count; count--) {
        property = *known++;
        if (OBJ_IS_SOLID(property))
            *trait++ = THUD_SOLID;
        else if (property)
            *trait++ = THUD_BOTTOM;
        else
            *trait++ = THUD_OPEN;
    }
    for (count = tiles; count < OBJ_TILES; count++) *trait++ = THUD_SOLID;
}

static void open_map(u16 cols, u16 rows)
{
    ThudLevel level;
    u16 row;
    u16 offset;

    offset = 0;
    for (row = 0; row < rows; row++) {
        thud_obj_rows[row] = offset;
        offset = (u16)(offset + cols + cols);
    }
    find_traits(count_tiles(cols, rows));
    thud_level_init(&level, thud_obj_cells, cols, rows, (const ThudTrait THUD_ROM *)traits,
                    OBJ_TILES);
    level.layout = THUD_LAYOUT_WORDS;
    level.flip_x_bit = 0;
    level.flip_y_bit = 0;
    level.open_edges = THUD_ALL_SIDES;
    thud_map_open(&thud_obj_map, &level);
    thud_obj_width = thud_obj_map.width;
    thud_obj_height = thud_obj_map.height;
}

void thud_obj_use_map(const void *m16, const void *b16)
{
    const u16 *header;
    u16 cols;
    u16 rows;

    thud_obj_wake();
    thud_obj_width = 0;
    thud_obj_height = 0;
    if (OBJ_POINTS(m16) && OBJ_POINTS(b16)) {
        header = (const u16 *)m16;
        thud_obj_cells = header + HEADER_WORDS;
        thud_obj_properties = (const u16 *)b16;
        cols = (u16)(header[0] >> 3);
        rows = (u16)(header[1] >> 3);
        if (rows > OBJ_MAX_ROWS) rows = OBJ_MAX_ROWS;
        if (cols && cols <= MAX_COLS && rows) {
            /* A bank holds 32,768 cells. */
            if (rows > 0x8000U / cols) rows = (u16)(0x8000U / cols);
            open_map(cols, rows);
        }
    }
#if THUD_CPU_W65816
    thud_obj_adopt_map();
#endif
}

#if defined(__65816__) || defined(__OPENSNES__)
#undef mapLoad

void thud_obj_map_load(const void *m16, const void *t16, const void *b16)
{
    mapLoad((u8 *)m16, (u8 *)t16, (u8 *)b16);
    thud_obj_use_map(m16, b16);
}
#endif
