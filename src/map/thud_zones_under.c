#include "thud_scan.h"

ThudZones thud_zones_under(const ThudMap *map, const ThudBox THUD_FAR *box)
{
    ThudS16 col;
    ThudS16 row;
    ThudTrait met;

    met = 0;
    for (row = THUD_ROW(map, box->y); row <= THUD_ROW(map, THUD_LAST_Y(box)); row++)
        for (col = THUD_COL(map, box->x); col <= THUD_COL(map, THUD_LAST_X(box)); col++)
            met |= thud_cell_trait(map, col, row);
    return THUD_TRAIT_ZONES(met);
}
