/* Which cells a body on a slope may overlap. */
#include "thud_mover.h"

#if THUD_SLOPES && !THUD_KERNEL_HILL

ThudBool thud_middle_in_slope(const ThudBox THUD_FAR *box, const ThudMap *map, ThudU8 shape,
                              ThudS16 col, ThudS16 y)
{
    ThudS16 x;

    x = THUD_MIDDLE_LEFT(box);
    if (THUD_COL(map, x) == col && thud_slope_solid(map, shape, x, y)) return 1;
    x = THUD_MIDDLE_RIGHT(box);
    return THUD_COL(map, x) == col && thud_slope_solid(map, shape, x, y);
}

ThudBool thud_under_slope(const ThudBox THUD_FAR *box, const ThudMap *map, ThudU8 shape,
                          ThudS16 col, ThudS16 row)
{
    ThudS16 y;

    y = (ThudS16)(shape & THUD_SLOPE_CEILING ? box->y : THUD_LAST_Y(box));
    return THUD_ROW(map, y) == row && thud_middle_in_slope(box, map, shape, col, y);
}

#define REACH(shape) ((shape)&THUD_SLOPE_CEILING ? head_row : feet_row)

/* Walks from the cell toward the body's middle, through solid cells and down the slopes that it
 * meets. The cell is hill if that reaches a slope which the middle is about to climb. */
ThudBool thud_hill(const ThudBody THUD_FAR *body, const ThudMap *map, ThudS16 col, ThudS16 row,
                   ThudS16 head_row, ThudS16 feet_row)
{
    ThudS16 middle;
    ThudS16 inward;
    ThudU8 outward; /* the THUD_SLOPE_LEFT flag of a slope that thickens away from the middle */
    ThudU8 shape;
    ThudU8 size;
    ThudU8 far_side; /* the walk may start on the slope, or both halves, down the hill's far side */

    if (thud_cell_kind(map, col, row) == THUD_KIND_OUTSIDE) return 0;
    middle = THUD_COL(map, THUD_MIDDLE_LEFT(&body->box));
    inward = 1;
    outward = THUD_SLOPE_LEFT;
    if (col > middle) {
        middle = THUD_COL(map, THUD_MIDDLE_RIGHT(&body->box));
        inward = -1;
        outward = 0;
    }
    shape = thud_shape(map, col, row, body->passes);
    size = (ThudU8)(shape & THUD_ANY_SLOPE);
    /* A thin half is never a wall, whichever way it faces. */
    if (size && (col == middle || size == THUD_SLOPE_LOW) && row == REACH(shape)) return 1;
    if (col == middle) return 0;
    far_side = shape;
    while (shape) {
        size = (ThudU8)(shape & THUD_ANY_SLOPE);
        if (size && (shape & THUD_SLOPE_LEFT) == outward) {
            if (row == REACH(shape))
                return !(shape & THUD_SLOPE_ONE_WAY) ||
                       thud_under_slope(&body->box, map, shape, col, row) == 0;
            if (size != THUD_SLOPE_HIGH)
                row = (ThudS16)(shape & THUD_SLOPE_CEILING ? row - 1 : row + 1);
            size = 0;
        } else if (size && shape != far_side) {
            break;
        }
        far_side = (ThudU8)(size == THUD_SLOPE_LOW ? shape | THUD_SLOPE_HIGH : 0);
        if (col == middle) break;
        col = (ThudS16)(col + inward);
        shape = thud_shape(map, col, row, body->passes);
    }
    return 0;
}

#endif
