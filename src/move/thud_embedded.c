/* Is a box inside a solid? Its cells are read once, and the rule of hills is applied to that copy.
 * Columns and rows here count from the box's first. */
#include "thud_questions.h"

#if !THUD_KERNEL_EMBEDDED

#define KEPT 4 /* columns and rows that are copied; any more are read again */

typedef struct Trial {
    const ThudMap *map;
    ThudS16 first_col, first_row;
    ThudU8 last_col, last_row;
    ThudZones passes;
#if THUD_SLOPES
    ThudU8 left, right;         /* the middle pixels, from the start of the first column */
    ThudU8 left_col, right_col; /* and their columns */
    ThudU8 head, feet;          /* pixels from the bottom and the top of their rows */
    ThudU8 col, row;            /* the cell in question */
    ThudU8 shapes[KEPT * KEPT];
#endif
} Trial;

#define MET_SOLID 1
#define MET_EDGE 2 /* a solid edge of the map, which is never hill */

/* Returns which of those are under the box, and THUD_ANY_SLOPE if a slope is. */
static ThudU8 read_cells(Trial *trial)
{
    THUD_LOCAL ThudS16 col, row;
    THUD_LOCAL ThudU8 across, down, shape, met;

    met = 0;
    for (down = 0; down <= trial->last_row; down++) {
        row = (ThudS16)(trial->first_row + (ThudS16)down);
        for (across = 0; across <= trial->last_col; across++) {
            col = (ThudS16)(trial->first_col + (ThudS16)across);
            shape = thud_shape(trial->map, col, row, trial->passes);
#if THUD_SLOPES
            if ((ThudU8)(across | down) < KEPT)
                trial->shapes[(ThudU8)(down * KEPT + across)] = shape;
            met = (ThudU8)(met | (shape & THUD_ANY_SLOPE));
#endif
            if (shape != THUD_SOLID) continue;
            met = (ThudU8)(met | MET_SOLID);
#if THUD_SLOPES
            if ((ThudU16)col < trial->map->level.cols && (ThudU16)row < trial->map->level.rows)
                continue;
            if (thud_cell_kind(trial->map, col, row) != THUD_KIND_OUTSIDE) continue;
#endif
            return MET_EDGE;
        }
    }
    return met;
}

#if THUD_SLOPES
static ThudU8 shape_here(const Trial *trial)
{
    if ((ThudU8)(trial->col | trial->row) < KEPT)
        return trial->shapes[(ThudU8)(trial->row * KEPT + trial->col)];
    return thud_shape(trial->map, (ThudS16)(trial->first_col + (ThudS16)trial->col),
                      (ThudS16)(trial->first_row + (ThudS16)trial->row), trial->passes);
}

/* Whether a slope in the cell's row is in the row of the feet, or for a ceiling of the head. */
#define IN_REACH(trial, shape)                                                                     \
    ((trial)->row == ((shape)&THUD_SLOPE_CEILING ? 0 : (trial)->last_row))

/* Whether the cell, a slope in reach, has one of the middle pixels behind its surface. */
static ThudBool holds_middle(const Trial *trial)
{
    ThudU8 shape;
    ThudU8 x;

    shape = shape_here(trial);
    x = trial->left;
    if (shape & THUD_SLOPE_LEFT ? trial->col != trial->left_col : trial->col == trial->right_col)
        x = trial->right;
    x = (ThudU8)thud_slope_depth(trial->map, shape, (ThudS16)x);
    return (shape & THUD_SLOPE_CEILING ? trial->head : trial->feet) >= x;
}

/* Walks from the cell toward the middle, through cells that have a shape and down the slopes that
 * it meets. The cell is hill if that reaches a slope which the middle is about to climb. */
static ThudBool is_hill(Trial *trial)
{
    THUD_LOCAL ThudU8 shape, size, middle, inward;
    THUD_LOCAL ThudU8 outward;  /* the THUD_SLOPE_LEFT flag of a slope that thickens outward */
    THUD_LOCAL ThudU8 far_side; /* the walk may start on the slope, or both halves, beyond a peak */

    middle = trial->left_col;
    inward = 1;
    outward = THUD_SLOPE_LEFT;
    if (trial->col > middle) {
        middle = trial->right_col;
        inward = 255;
        outward = 0;
    }
    shape = shape_here(trial);
    size = (ThudU8)(shape & THUD_ANY_SLOPE);
    if (trial->col == middle)
        return (ThudBool)(size && IN_REACH(trial, shape) && !holds_middle(trial));
    if (size == THUD_SLOPE_LOW && IN_REACH(trial, shape)) return 1; /* too thin to be a wall */
    far_side = shape;
    while (shape) {
        size = (ThudU8)(shape & THUD_ANY_SLOPE);
        if (size && (shape & THUD_SLOPE_LEFT) == outward) {
            if (IN_REACH(trial, shape)) {
                if (!(shape & THUD_SLOPE_ONE_WAY) || trial->col != middle) return 1;
                return (ThudBool)!holds_middle(trial);
            }
            if (size != THUD_SLOPE_HIGH)
                trial->row = (ThudU8)(shape & THUD_SLOPE_CEILING ? trial->row - 1 : trial->row + 1);
            size = 0;
        } else if (size && shape != far_side) {
            break;
        }
        if (trial->col == middle) break;
        far_side = (ThudU8)(size == THUD_SLOPE_LOW ? shape | THUD_SLOPE_HIGH : 0);
        trial->col = (ThudU8)(trial->col + inward);
        shape = shape_here(trial);
    }
    return 0;
}

static ThudBool overlaps_more_than_hill(Trial *trial)
{
    THUD_LOCAL ThudU8 col, row, shape;

    for (row = 0; row <= trial->last_row; row++) {
        for (col = 0; col <= trial->last_col; col++) {
            trial->col = col;
            trial->row = row;
            shape = shape_here(trial);
            if (shape >= THUD_SOLID && !THUD_IS_ONE_WAY_SLOPE(shape) && !is_hill(trial)) return 1;
        }
    }
    return 0;
}
#endif

ThudBool thud_box_embedded(const ThudBox THUD_FAR *box, const ThudMap *map, ThudZones passes)
{
    THUD_LOCAL Trial trial;
    ThudU8 met;

    trial.map = map;
    trial.passes = passes;
    trial.first_col = THUD_COL(map, box->x);
    trial.first_row = THUD_ROW(map, box->y);
    trial.last_col = (ThudU8)((THUD_IN_COL(map, box->x) + box->w - 1U) >> THUD_SHIFT_X(map));
    trial.last_row = (ThudU8)((THUD_IN_ROW(map, box->y) + box->h - 1U) >> THUD_SHIFT_Y(map));
    met = read_cells(&trial);
#if THUD_SLOPES
    if (met & THUD_ANY_SLOPE) {
        trial.left = (ThudU8)(THUD_IN_COL(map, box->x) + (((ThudU16)box->w - 1U) >> 1));
        trial.right = (ThudU8)(THUD_IN_COL(map, box->x) + ((ThudU16)box->w >> 1));
        trial.left_col = (ThudU8)(trial.left >> THUD_SHIFT_X(map));
        trial.right_col = (ThudU8)(trial.right >> THUD_SHIFT_X(map));
        trial.head = (ThudU8)THUD_IN_ROW(map, ~box->y);
        trial.feet = (ThudU8)THUD_IN_ROW(map, THUD_LAST_Y(box));
        return overlaps_more_than_hill(&trial);
    }
#endif
    return met;
}

ThudBool thud_embedded(const ThudBody THUD_FAR *body, const ThudMap *map)
{
    return thud_box_embedded(&body->box, map, body->passes);
}

#endif
