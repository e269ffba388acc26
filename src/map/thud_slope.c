/* The pixels of a slope cell. */
#include "thud_scan.h"

#if THUD_SLOPES

ThudU16 thud_slope_depth(const ThudMap *map, ThudU8 shape, ThudS16 x)
{
    ThudU16 along; /* pixels from the thin end of the whole slope */

    (void)map;
    along = THUD_IN_COL(map, shape & THUD_SLOPE_LEFT ? ~x : x);
    if ((shape & THUD_ANY_SLOPE) == THUD_SLOPE_HIGH) along = (ThudU16)(along + THUD_SIZE_X(map));
    along = (ThudU16)((ThudU16)(along << THUD_SHIFT_Y(map)) >> THUD_SHIFT_X(map));
    if ((shape & THUD_ANY_SLOPE) != THUD_SLOPE_FULL) along = (ThudU16)(along >> 1);
    return (ThudU16)(THUD_SIZE_Y(map) - along);
}

ThudBool thud_slope_solid(const ThudMap *map, ThudU8 shape, ThudS16 x, ThudS16 y)
{
    return THUD_IN_ROW(map, shape & THUD_SLOPE_CEILING ? ~y : y) >= thud_slope_depth(map, shape, x);
}

#endif
