/* Is this area solid? */
#include "thud_search.h"

/* The last pixel of a span, which stops at the world's end. */
static ThudS16 last_pixel(ThudS16 first, ThudU16 size)
{
    if (size - 1U > (ThudU16)(0x7FFFU - (ThudU16)first)) return 0x7FFF;
    return (ThudS16)((ThudU16)first + size - 1U);
}

#if THUD_SLOPES
/* The area's pixel nearest to a slope's thick corner is solid if any of them is. */
static ThudBool slope_in_area(const ThudMap *map, const ThudScan *scan,
                              const ThudRect THUD_FAR *area)
{
    ThudS16 x;
    ThudS16 y;

    x = area->x;
    if (!(scan->trait & THUD_SLOPE_LEFT)) x = last_pixel(x, area->w);
    if (THUD_COL(map, x) != scan->col) x = (ThudS16)(scan->trait & THUD_SLOPE_LEFT ? 0 : -1);
    y = area->y;
    if (!(scan->trait & THUD_SLOPE_CEILING)) y = last_pixel(y, area->h);
    if (THUD_ROW(map, y) != scan->row) y = (ThudS16)(scan->trait & THUD_SLOPE_CEILING ? 0 : -1);
    return thud_slope_solid(map, (ThudU8)scan->trait, x, y);
}
#endif

ThudBool thud_area_solid(const ThudMap *map, const ThudRect THUD_FAR *area, ThudZones passes)
{
    ThudSearch search;
    ThudS16 last_x;
    ThudS16 last_y;

    if (!area->w || area->h == 0) return 0;
    last_x = last_pixel(area->x, area->w);
    last_y = last_pixel(area->y, area->h);
    thud_search_begin(&search, map, area->x, area->y, last_x, last_y, passes);
    while (thud_search_next(&search, map)) {
        if ((search.scan.trait & THUD_SOLID) == THUD_SOLID) return 1;
#if THUD_SLOPES
        if ((search.scan.trait & THUD_ANY_SLOPE) && slope_in_area(map, &search.scan, area))
            return 1;
#endif
    }
    return 0;
}
