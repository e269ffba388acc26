/* Visits the cells in a block that may be solid, row by row: slopes, and any that stop a head. */
#ifndef THUD_SEARCH_H
#define THUD_SEARCH_H

#include "thud_scan.h"

typedef struct ThudSearch {
    ThudScan scan; /* its col, row and trait are the cell that was found */
    ThudS16 first_col, last_row;
    ThudU16 cols;
} ThudSearch;

/* The block is under the pixels from x, y to last_x, last_y. */
void thud_search_begin(ThudSearch *search, const ThudMap *map, ThudS16 x, ThudS16 y, ThudS16 last_x,
                       ThudS16 last_y, ThudZones passes);

/* Returns zero when there are no more. */
ThudBool thud_search_next(ThudSearch *search, const ThudMap *map);

#endif
