/* What holds a body up, or stops its head, in one column of cells. */
#include "thud_mover.h"

ThudU8 thud_column_blocker(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                           ThudS16 col, ThudS16 *row)
{
    const ThudBox THUD_FAR *box;
    ThudS16 edge;
    ThudS16 next_row;
    ThudU8 shape;
    ThudBool at_border;
#if THUD_SLOPES
    ThudS16 head_row;
    ThudS16 feet_row;
    ThudS16 x;
    ThudU8 facing;
#endif

    box = &body->box;
    edge = (ThudS16)(side == THUD_TOP ? box->y : THUD_LAST_Y(box));
    at_border = !THUD_IN_ROW(map, side == THUD_TOP ? edge : ~edge);
    *row = THUD_ROW(map, edge);
    next_row = (ThudS16)(side == THUD_TOP ? *row - 1 : *row + 1);
#if THUD_SLOPES
    head_row = (ThudS16)(side == THUD_TOP ? next_row : THUD_ROW(map, box->y));
    feet_row = (ThudS16)(side == THUD_TOP ? THUD_ROW(map, THUD_LAST_Y(box)) : next_row);
    facing = (ThudU8)(side == THUD_TOP ? THUD_SLOPE_CEILING : 0);
    shape = thud_shape(map, col, *row, body->passes);
    if ((shape & THUD_ANY_SLOPE) && (shape & THUD_SLOPE_CEILING) == facing) {
        /* A slope's flat base holds whatever overlaps it, unless the hill goes on below. */
        if (at_border) {
            if (!thud_hill(body, map, col, *row, head_row, feet_row)) return shape;
        } else {
            edge = (ThudS16)(side == THUD_TOP ? edge - 1 : edge + 1);
            x = THUD_MIDDLE_LEFT(box);
            if (THUD_COL(map, x) == col && thud_slope_solid(map, shape, x, edge)) return shape;
            x = THUD_MIDDLE_RIGHT(box);
            if (THUD_COL(map, x) == col && thud_slope_solid(map, shape, x, edge)) return shape;
        }
    }
#endif
    if (!at_border) return 0;
    *row = next_row;
    shape = thud_shape(map, col, next_row, body->passes);
    if (!(shape & (side | THUD_ANY_SLOPE))) return 0;
#if THUD_SLOPES
    if (thud_hill(body, map, col, next_row, head_row, feet_row)) return 0;
#endif
    return shape;
}
