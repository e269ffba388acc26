/* Opens the map that tmx2snes, opensnes-level and `thud convert` write. */
#include "thud_obj.h"

#define HEADER_WORDS 3

/* Leaves room for a box of 255 pixels before the coordinates turn negative. */
#define MAX_COLS (0x7F00U / 8U)
#define BANK_CELLS 0x8000U

const u16 *thud_obj_cells;
const u16 *thud_obj_properties;
u16 thud_obj_width;
u16 thud_obj_height;
u16 THUD_FAR thud_obj_rows[OBJ_MAX_ROWS];

/* Takes as many of the rows as the table and one bank can hold. */
static void open_map(u16 cols, u16 rows)
{
    u16 row;
    u16 cells;

    if (rows > OBJ_MAX_ROWS) rows = OBJ_MAX_ROWS;
    cells = 0;
    for (row = 0; row < rows && (u16)(cells + cols) <= BANK_CELLS; row++) {
        thud_obj_rows[row] = (u16)(cells + cells);
        cells = (u16)(cells + cols);
    }
    thud_obj_width = (u16)(cols << 3);
    thud_obj_height = (u16)(row << 3);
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
        if (cols && cols <= MAX_COLS && rows) open_map(cols, rows);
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
