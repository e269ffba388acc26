/* The scanning seam beside the SM83 mover, which has lines of its own and reads single cells. */
#include "thud_scan.h"

#if THUD_SM83_MOVER

ThudBool thud_scan(const ThudMap *map, ThudScan *scan)
{
    ThudTrait trait;

    scan->trait = 0;
    for (;;) {
        trait = thud_cell_trait(map, scan->col, scan->row);
        if (THUD_TRAIT_ZONES(trait) & scan->passes) trait &= 0xFF00U;
        scan->met |= trait;
        if ((ThudU8)trait & scan->stop) break;
        if (!--scan->count) return 0;
        if (scan->down)
            scan->row++;
        else
            scan->col++;
    }
    scan->trait = trait;
    return 1;
}

#endif
