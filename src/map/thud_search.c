#include "thud_search.h"

void thud_search_begin(ThudSearch *search, const ThudMap *map, ThudS16 x, ThudS16 y, ThudS16 last_x,
                       ThudS16 last_y, ThudZones passes)
{
    (void)map;
    search->first_col = THUD_COL(map, x);
    search->cols = (ThudU16)(THUD_COL(map, last_x) - search->first_col + 1);
    search->last_row = THUD_ROW(map, last_y);
    search->scan.down = 0;
    search->scan.passes = passes;
    search->scan.stop = THUD_TOP | THUD_ANY_SLOPE;
    search->scan.met = 0;

    /* As if it had stopped at the end of the row above. */
    search->scan.row = (ThudS16)(THUD_ROW(map, y) - 1);
    search->scan.count = 1;
}

ThudBool thud_search_next(ThudSearch *search, const ThudMap *map)
{
    ThudScan *scan;

    scan = &search->scan;
    if (scan->count != 1) {
        scan->count = (ThudU16)(scan->count - 1U);
        scan->col = (ThudS16)(scan->col + 1);
        if (thud_scan(map, scan)) return 1;
    }
    while (scan->row < search->last_row) {
        scan->row = (ThudS16)(scan->row + 1);
        scan->col = search->first_col;
        scan->count = search->cols;
        if (thud_scan(map, scan)) return 1;
    }
    return 0;
}
