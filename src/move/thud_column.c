/* What holds a body up, or stops its head, in one column of cells. */
#include "thud_mover.h"

#if !THUD_KERNEL_COLUMN

#if THUD_SLOPES
/* thud_hill() for a box that is stepping from its rows into one more. */
static ThudBool hill_when_entering(const ThudBody THUD_FAR *body, const ThudMap *map,
                                   ThudSides side, ThudS16 col, ThudS16 row)
{
    ThudS16 head_row;
    ThudS16 feet_row;

    head_row = THUD_ROW(map, body->box.y);
    feet_row = THUD_ROW(map, THUD_LAST_Y(&body->box));
    if (side == THUD_TOP)
        head_row--;
    else
        feet_row++;
    return thud_hill(body, map, col, row, head_row, feet_row);
}

/* A one-way slope counts only for middle pixels that are over it, or from its thin end. */
static ThudBool is_met(const ThudBox THUD_FAR *box, const ThudMap *map, ThudU8 shape, ThudS16 col,
                       ThudS16 row)
{
    if (!(shape & THUD_SLOPE_ONE_WAY)) return 1;
    if (col < THUD_COL(map, THUD_MIDDLE_LEFT(box))) return (ThudBool)(shape & THUD_SLOPE_LEFT);
    if (col > THUD_COL(map, THUD_MIDDLE_RIGHT(box))) return !(shape & THUD_SLOPE_LEFT);
    return !thud_under_slope(box, map, shape, col, row);
}
#endif

ThudU8 thud_column_blocker(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                           ThudS16 col, ThudS16 *row)
{
    ThudS16 edge;
    ThudS16 way;
    ThudU16 room; /* pixels before the edge's next row */
    ThudU8 shape;

    if (side == THUD_TOP) {
        way = -1;
        edge = body->box.y;
        room = THUD_IN_ROW(map, edge);
    } else {
        way = 1;
        edge = THUD_LAST_Y(&body->box);
        room = THUD_IN_ROW(map, ~edge);
    }
    *row = THUD_ROW(map, edge);
#if THUD_SLOPES
    shape = thud_shape(map, col, *row, body->passes);
    if (THUD_SLOPE_FACES(shape, side == THUD_TOP ? THUD_SLOPE_CEILING : 0) &&
        is_met(&body->box, map, shape, col, *row)) {
        if (room) {
            if (thud_middle_in_slope(&body->box, map, shape, col, (ThudS16)(edge + way)))
                return shape;
        } else if (!hill_when_entering(body, map, side, col, *row)) {
            return shape; /* a slope's flat base holds what overlaps it, unless the hill goes on */
        }
    }
#endif
    if (room) return 0;
    *row = (ThudS16)(*row + way);
    shape = thud_shape(map, col, *row, body->passes);
    if (!(shape & (side | THUD_ANY_SLOPE))) return 0;
#if THUD_SLOPES
    if (THUD_IS_ONE_WAY_SLOPE(shape) || hill_when_entering(body, map, side, col, *row)) return 0;
#endif
    return shape;
}

#endif
