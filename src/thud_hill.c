/* Which cells a body on a slope may overlap. */
#include "thud_mover.h"

#if THUD_SLOPES

/* Walks from the cell toward the body's middle, through solid cells and down the slopes that it
 * meets. The cell is hill if that reaches a slope which the middle is about to climb. */
ThudBool thud_hill(const ThudBody THUD_FAR *body, const ThudMap *map, ThudS16 col, ThudS16 row,
                   ThudS16 head_row, ThudS16 feet_row)
{
    ThudS16 start;
    ThudS16 middle;
    ThudS16 inward;
    ThudU8 outward; /* the THUD_SLOPE_LEFT flag of a slope that thickens away from the middle */
    ThudU8 shape;
    ThudBool in_reach;

    if (thud_cell_kind(map, col, row) == THUD_KIND_OUTSIDE) return 0;
    middle = THUD_COL(map, THUD_MIDDLE_LEFT(&body->box));
    inward = 1;
    outward = THUD_SLOPE_LEFT;
    if (col > middle) {
        middle = THUD_COL(map, THUD_MIDDLE_RIGHT(&body->box));
        inward = -1;
        outward = 0;
    }
    for (start = col;; col = (ThudS16)(col + inward)) {
        shape = thud_shape(map, col, row, body->passes);
        if (!shape) return 0;
        if (shape & THUD_ANY_SLOPE) {
            in_reach = row == (shape & THUD_SLOPE_CEILING ? head_row : feet_row);
            if (start == middle) return in_reach;
            if ((shape & THUD_SLOPE_LEFT) == outward) {
                if (in_reach) return 1;
                if ((shape & THUD_ANY_SLOPE) != THUD_SLOPE_HIGH)
                    row = (ThudS16)(shape & THUD_SLOPE_CEILING ? row - 1 : row + 1);
            } else {
                if (col != start) return 0;
                if (in_reach && (shape & THUD_ANY_SLOPE) == THUD_SLOPE_LOW) return 1;
            }
        }
        if (col == middle) return 0;
    }
}

#endif
