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
    scan.down = 1;
    scan.passes = passes;
    scan.stop = 0;
    scan.met = 0;
    for (col = THUD_COL(map, box->x); col <= last_col; col++) {
        scan.col = col;
        scan.row = first_row;
        scan.count = rows;
        thud_scan(map, &scan);
    }
    return scan.met;
}
