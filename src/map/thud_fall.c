#include "thud_scan.h"

/* Whether a cell that is not a floor slope stops a pixel that falls into it. */
#define STOPS_FALL(shape)                                                                          \
    (((shape)&THUD_ANY_SLOPE) ? !((shape)&THUD_SLOPE_ONE_WAY) : ((shape)&THUD_BOTTOM) != 0)

ThudU8 thud_fall(ThudFall *fall, const ThudMap *map)
{
    THUD_LOCAL ThudS16 col, row;
    THUD_LOCAL ThudS16 above; /* the gap to the pixel just above this row */
    THUD_LOCAL ThudS16 gap;
    THUD_LOCAL ThudU8 shape;
#if THUD_SLOPES
    THUD_LOCAL ThudS16 x;
#endif

    col = THUD_COL(map, fall->x);
    row = THUD_ROW(map, fall->y);
    above = (ThudS16)(-1 - (ThudS16)THUD_IN_ROW(map, fall->y));
    for (;;) {
        shape = thud_shape(map, col, row, fall->passes);
        fall->last = shape;
        if (above < 0) fall->start = shape;
        gap = above;
#if THUD_SLOPES
        if (THUD_IS_FLOOR_SLOPE(shape)) {
            x = fall->x;
            if (fall->spread && !(shape & THUD_SLOPE_LEFT) && THUD_IN_COL(map, ~x) != 0) x++;
            gap = (ThudS16)(gap + (ThudS16)thud_slope_depth(map, shape, x));
            if (gap > (ThudS16)fall->limit) return 0;
            if (gap >= 0) break;
            gap = 0;
            if (!(shape & THUD_SLOPE_ONE_WAY)) break;
        } else if (above >= 0 && STOPS_FALL(shape)) {
            break;
        }
#else
        if (above >= 0 && (shape & THUD_BOTTOM)) break;
#endif
        above = (ThudS16)(above + (ThudS16)THUD_SIZE_Y(map));
        if (above > (ThudS16)fall->limit) return 0;
        row++;
    }
    fall->gap = (ThudU8)gap;
    if (fall->names_ground) thud_report_cell(map, col, row, &fall->ground);
    return shape;
}
