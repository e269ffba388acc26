/* Is this area solid? */
#include "thud_scan.h"

/* The last pixel of a span, which stops at the world's end. */
static ThudS16 last_pixel(ThudS16 first, ThudU16 size)
{
    if (size - 1U > (ThudU16)(0x7FFFU - (ThudU16)first)) return 0x7FFF;
    return (ThudS16)((ThudU16)first + size - 1U);
}

#if THUD_SLOPES
/* The area's pixel nearest to a slope's thick corner is solid if any of them is. */
static ThudBool slope_in_area(const ThudMap *map, ThudU8 shape, ThudS16 col, ThudS16 row,
                              const ThudRect THUD_FAR *area)
{
    ThudS16 x;
    ThudS16 y;

    if (shape & THUD_SLOPE_ONE_WAY) return 0;
    x = area->x;
    if (!(shape & THUD_SLOPE_LEFT)) x = last_pixel(x, area->w);
    if (THUD_COL(map, x) != col) x = (ThudS16)(shape & THUD_SLOPE_LEFT ? 0 : -1);
    y = area->y;
    if (!(shape & THUD_SLOPE_CEILING)) y = last_pixel(y, area->h);
    if (THUD_ROW(map, y) != row) y = (ThudS16)(shape & THUD_SLOPE_CEILING ? 0 : -1);
    return thud_slope_solid(map, shape, x, y);
}
#endif

ThudBool thud_area_solid(const ThudMap *map, const ThudRect THUD_FAR *area, ThudZones passes)
{
    THUD_LOCAL ThudS16 col, row, first_col, last_col, last_row;
    ThudU8 shape;

    THUD_ASSERT_MAPPED(area, "thud_area_solid: the area");
    if (!area->w || area->h == 0) return 0;
    first_col = THUD_COL(map, area->x);
    last_col = THUD_COL(map, last_pixel(area->x, area->w));
    last_row = THUD_ROW(map, last_pixel(area->y, area->h));
    for (row = THUD_ROW(map, area->y); row <= last_row; row++) {
        for (col = first_col; col <= last_col; col++) {
            shape = thud_shape(map, col, row, passes);
            if (shape == THUD_SOLID) return 1;
#if THUD_SLOPES
            if ((shape & THUD_ANY_SLOPE) && slope_in_area(map, shape, col, row, area)) return 1;
#endif
        }
    }
    return 0;
}
