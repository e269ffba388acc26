#include "thud_belt.h"

/* The fraction has been added `clock` times, so this is the carry out of adding it once more. */
ThudS16 thud_belt_pixels(ThudFix speed, ThudU8 clock)
{
    ThudU16 travel;
    ThudU8 fraction;
    ThudU8 sum;

    travel = (ThudU16)(speed < 0 ? -speed : speed);
    sum = 0;
    for (fraction = (ThudU8)travel; fraction && clock; clock >>= 1) {
        if (clock & 1) sum = (ThudU8)(sum + fraction);
        fraction = (ThudU8)(fraction << 1);
    }
    travel = (ThudU16)((ThudU16)(travel + sum) >> 8);
    return (ThudS16)(speed < 0 ? -(ThudS16)travel : (ThudS16)travel);
}

/* A box of even size has two middles on that axis, and either will do, so that left and right
 * match. */
const ThudSurface THUD_ROM *thud_floor_surface(const ThudSurface THUD_ROM *table,
                                               const ThudBox THUD_FAR *box, const ThudMap *map)
{
    const ThudSurface THUD_ROM *surface;
    ThudS16 first_col;
    ThudS16 last_col;
    ThudS16 last_row;
    ThudS16 col;
    ThudS16 row;

    first_col = THUD_COL(map, THUD_MIDDLE_LEFT(box));
    last_col = THUD_COL(map, THUD_MIDDLE_RIGHT(box));
    row = THUD_ROW(map, box->y + (ThudS16)((ThudU16)((ThudU16)box->h - 1U) >> 1));
    last_row = THUD_ROW(map, box->y + (ThudS16)(box->h >> 1));
    for (; row <= last_row; row++) {
        for (col = first_col; col <= last_col; col++) {
            surface = thud_surface_of(table, thud_cell_kind(map, col, row));
            if (surface) return surface;
        }
    }
    return 0;
}
