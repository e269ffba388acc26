#include "thud_bytes.h"
#include "thud_scan.h"

ThudTrait thud_scan_box(const ThudMap *map, const ThudBox THUD_FAR *box, ThudZones passes)
{
    ThudScan scan;
    ThudS16 first_row;
    ThudS16 col;
    ThudS16 last_col;
    ThudU16 rows;

    first_row = THUD_ROW(map, box->y);
    rows = (ThudU16)(THUD_ROW(map, THUD_LAST_Y(box)) - first_row + 1);
    last_col = THUD_COL(map, THUD_LAST_X(box));
    col = THUD_COL(map, box->x);
#if THUD_PLAIN_BYTES
    if (!passes && map->level.traits && map->level.kinds != 0 && map->level.traits[0] == 0 &&
        col >= 0 && first_row >= 0 && (ThudU16)last_col < map->level.cols &&
        (ThudU16)((ThudU16)first_row + rows) <= map->level.rows)
        return thud_bytes_met((const ThudU8 THUD_ROM *)map->level.cells,
                              (ThudIndex)first_row * map->stride + (ThudIndex)col, map->stride,
                              (ThudU16)(last_col - col + 1), rows, map->level.traits,
                              map->level.kinds) &
               THUD_SHAPE_BITS;
#endif
    scan.down = 1;
    scan.passes = passes;
    scan.stop = 0;
    scan.met = 0;
    for (; col <= last_col; col++) {
        scan.col = col;
        scan.row = first_row;
        scan.count = rows;
        thud_scan(map, &scan);
    }
    return scan.met;
}
