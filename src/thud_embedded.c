#include "thud_mover.h"

#if THUD_SLOPES
/* Whether a slope's solid part holds the middle of the body's feet, or for a ceiling its head. */
static ThudBool holds_middle(const ThudBox THUD_FAR *box, const ThudMap *map, const ThudScan *scan)
{
    ThudS16 y;

    y = (ThudS16)(scan->trait & THUD_SLOPE_CEILING ? box->y : THUD_LAST_Y(box));
    return THUD_ROW(map, y) == scan->row &&
           thud_middle_in_slope(box, map, (ThudU8)scan->trait, scan->col, y);
}
#endif

static ThudBool embeds(const ThudBody THUD_FAR *body, const ThudMap *map, const ThudScan *scan)
{
#if THUD_SLOPES
    if (scan->trait & THUD_ANY_SLOPE) {
        if (holds_middle(&body->box, map, scan)) return 1;
    } else if ((scan->trait & THUD_SOLID) != THUD_SOLID) {
        return 0;
    }
    return !thud_hill(body, map, scan->col, scan->row, THUD_ROW(map, body->box.y),
                      THUD_ROW(map, THUD_LAST_Y(&body->box)));
#else
    (void)body;
    (void)map;
    return (scan->trait & THUD_SOLID) == THUD_SOLID;
#endif
}

ThudBool thud_embedded(const ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudScan scan;
    ThudS16 first_col;
    ThudS16 last_row;
    ThudU16 cols;

    first_col = THUD_COL(map, body->box.x);
    cols = (ThudU16)(THUD_COL(map, THUD_LAST_X(&body->box)) - first_col + 1);
    last_row = THUD_ROW(map, THUD_LAST_Y(&body->box));
    scan.down = 0;
    scan.passes = body->passes;
    scan.stop = THUD_TOP | THUD_ANY_SLOPE;
    scan.met = 0;
    for (scan.row = THUD_ROW(map, body->box.y); scan.row <= last_row; scan.row++) {
        scan.col = first_col;
        scan.count = cols;
        while (thud_scan(map, &scan)) {
            if (embeds(body, map, &scan)) return 1;
            if (scan.count == 1) break;
            scan.count--;
            scan.col++;
        }
    }
    return 0;
}
