/* What a body stands on. */
#include "thud_mover.h"

/* Finds the cell that holds the body up nearest to its middle, and returns its shape or 0. */
static ThudU8 find_ground(const ThudBody THUD_FAR *body, const ThudMap *map, ThudCell *cell)
{
    const ThudBox THUD_FAR *box;
    ThudS16 left;
    ThudS16 right;
    ThudU16 left_gap; /* pixels from the middle to the next column on the left */
    ThudU16 right_gap;
    ThudU16 half;
    ThudU8 shape;

    box = &body->box;
    left = THUD_COL(map, THUD_MIDDLE_LEFT(box));
    right = (ThudS16)(left + 1);
    left_gap = 0;
    right_gap = THUD_IN_COL(map, ~THUD_MIDDLE_LEFT(box));
    if (box->w & 1U) right_gap++;
    half = (ThudU16)(((ThudU16)box->w - 1U) >> 1);
    while (left_gap <= half || right_gap <= half) {
        if (left_gap <= right_gap) {
            cell->col = left--;
            left_gap =
                (ThudU16)(left_gap + (left_gap ? THUD_SIZE_X(map)
                                               : THUD_IN_COL(map, THUD_MIDDLE_LEFT(box)) + 1U));
        } else {
            cell->col = right++;
            right_gap = (ThudU16)(right_gap + THUD_SIZE_X(map));
        }
        shape = thud_column_blocker(body, map, THUD_BOTTOM, cell->col, &cell->row);
        if (shape) return shape;
    }
    return 0;
}

ThudKind thud_ground_kind(const ThudBody THUD_FAR *body, const ThudMap *map, ThudCell *cell)
{
    ThudCell ground;

    if (!find_ground(body, map, &ground)) return THUD_KIND_NONE;
    return thud_report_cell(map, ground.col, ground.row, cell);
}

ThudU8 thud_ground_slope(const ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudCell ground;
    ThudU8 shape;

    shape = find_ground(body, map, &ground);
    /* A ceiling slope's top is flat. */
    if (shape & THUD_SLOPE_CEILING) return 0;
    return THUD_TRAIT_SLOPE(shape);
}
