/* Is there floor ahead? A toe of one pixel tries the ground just beyond the body. */
#include "thud_questions.h"

#if !THUD_KERNEL_FLOOR_AHEAD

#if THUD_SLOPES
/* `thick` is the THUD_SLOPE_LEFT flag of a slope that the toe would climb. */
#define THICKENS(slope, thick) (((slope)&THUD_SLOPE_LEFT) == (thick))
#define SIZE(shape) ((shape)&THUD_ANY_SLOPE)
#define FLOOR_SLOPE(shape) ((ThudU8)(THUD_IS_FLOOR_SLOPE(shape) ? (shape) : 0))
#define STEEPEST_STEP(map) (((THUD_SIZE_Y(map) - 1U) >> THUD_SHIFT_X(map)) + 1U)

/* Whether a cell is a floor slope that the toe would walk on to at the top of its row. */
static ThudBool leads_down(ThudU8 shape, ThudU8 thick)
{
    return (ThudBool)((shape & (THUD_SLOPE_FULL | THUD_SLOPE_CEILING | THUD_SLOPE_LEFT)) ==
                      (THUD_SLOPE_FULL | (thick ^ THUD_SLOPE_LEFT)));
}

/* Whether the slope that the toe is on, or with 0 level ground, plainly goes on in the next column.
 * That has `beside` in the toe's row, and `below` under it. */
static ThudBool joins(ThudU8 slope, ThudU8 beside, ThudU8 below, ThudU8 thick)
{
    if (slope && THICKENS(slope, thick))
        return (ThudBool)(SIZE(slope) != THUD_SLOPE_LOW && leads_down(beside, thick));
    if (SIZE(slope) == THUD_SLOPE_HIGH) return (ThudBool)(beside == (slope ^ THUD_SLOPE_FULL));
    if (beside) return 0;
    return (ThudBool)((below & (THUD_ANY_SLOPE | THUD_BOTTOM)) == THUD_BOTTOM ||
                      leads_down(below, thick));
}

/* Whether a cell stops a toe that walks into it. */
static ThudBool is_wall(ThudU8 shape, ThudU8 thick)
{
    if (!SIZE(shape)) return (ThudBool)(shape & (thick ? THUD_LEFT : THUD_RIGHT));
    if (shape & THUD_SLOPE_ONE_WAY) return 0;
    return (ThudBool)(SIZE(shape) != THUD_SLOPE_LOW && !THICKENS(shape, thick));
}

/* Walks a toe that stands on `slope`, or on level ground, to pixel `edge`, a column at a time.
 * Returns whether it gets there, and is then within `drop` of the ground. */
static ThudBool walk(ThudFall *toe, const ThudMap *map, ThudU8 slope, ThudS16 edge, ThudU8 drop)
{
    THUD_LOCAL ThudU8 thick, grounded, depth, lifted, landed;
    THUD_LOCAL ThudBool arrives;

    thick = (ThudU8)(edge < toe->x ? THUD_SLOPE_LEFT : 0);
    grounded = 1;
    for (;;) {
        arrives = (ThudBool)(THUD_COL(map, toe->x) == THUD_COL(map, edge));
        if (arrives && grounded) return 1;
        if (arrives)
            toe->x = edge;
        else if (thick)
            toe->x = (ThudS16)(toe->x - (ThudS16)THUD_IN_COL(map, toe->x));
        else
            toe->x = (ThudS16)(toe->x + (ThudS16)THUD_IN_COL(map, ~toe->x));
        lifted = 0;
        if (slope) {
            depth = (ThudU8)thud_slope_depth(map, slope, toe->x);
            if (depth - 1U <= THUD_IN_ROW(map, toe->y)) grounded = 1;
        }
        if (slope && grounded) {
            if (arrives) return 1;

            /* From a thick end it may step up as far as the row above, so it looks from there. */
            toe->y = (ThudS16)(toe->y - (ThudS16)THUD_IN_ROW(map, toe->y) - 1);
            if (!THICKENS(slope, thick))
                toe->y = (ThudS16)(toe->y + (ThudS16)depth);
            else if (SIZE(slope) == THUD_SLOPE_LOW)
                lifted = depth;
        }
        if (arrives) break;

        toe->x = (ThudS16)(thick ? toe->x - 1 : toe->x + 1);
        toe->limit = (ThudU8)(lifted + STEEPEST_STEP(map));
        landed = thud_fall(toe, map);
        if (is_wall(toe->start, thick)) return 0;
        grounded = (ThudU8)(landed && (grounded || toe->gap == 0));
        toe->y = (ThudS16)(toe->y + (ThudS16)(grounded ? toe->gap : lifted));
        if (!grounded) {
            landed = toe->start;
            if (lifted || (landed & THUD_SLOPE_ONE_WAY)) landed = 0;
        }
        slope = FLOOR_SLOPE(landed);
    }
    toe->limit = drop;
    return thud_fall(toe, map);
}

/* On a slope the floor ahead is not level with the feet, so a toe that found none there goes back
 * to the middle of the body, `half` a width away, and walks. */
static ThudBool slope_leads_to_floor(ThudFall *toe, const ThudMap *map, ThudU8 thick, ThudU8 half)
{
    THUD_LOCAL ThudS16 edge, row;
    THUD_LOCAL ThudU8 drop, beside, slope, columns;

    edge = toe->x;
    row = THUD_ROW(map, toe->y);
    drop = toe->limit;
    beside = toe->start;
    columns = (ThudU8)((half + THUD_IN_COL(map, thick ? edge : ~edge)) >> THUD_SHIFT_X(map));
    toe->x = (ThudS16)(thick ? edge + (ThudS16)half : edge - (ThudS16)half);
    toe->limit = 1;
    slope = thud_fall(toe, map);
    if (!slope || columns == 0) return slope;
    slope = FLOOR_SLOPE(slope);
    toe->y = (ThudS16)(toe->y + (ThudS16)toe->gap);
    if (columns == 1 && THUD_ROW(map, toe->y) == row &&
        joins(slope, beside, thud_shape(map, THUD_COL(map, edge), (ThudS16)(row + 1), toe->passes),
              thick))
        return 1;
    return walk(toe, map, slope, edge, drop);
}
#endif

ThudBool thud_floor_ahead(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                          ThudU8 drop)
{
    THUD_LOCAL ThudFall toe;

    THUD_ASSERT(side == THUD_LEFT || side == THUD_RIGHT, "side is not left or right");
    toe.x = body->box.x;
    if (side != THUD_LEFT) toe.x = (ThudS16)((ThudU16)toe.x + (ThudU16)body->box.w);
    if (toe.x == -32767 - 1) return 1; /* the world's end is a wall */
    if (side == THUD_LEFT) toe.x--;
    THUD_AIM_FALL(toe, body, drop, 0);
    if (thud_fall(&toe, map) || toe.start == THUD_SOLID) return 1;
#if THUD_SLOPES
    return slope_leads_to_floor(&toe, map, (ThudU8)(side == THUD_LEFT ? THUD_SLOPE_LEFT : 0),
                                (ThudU8)(((ThudU16)body->box.w + 1U) >> 1));
#else
    return 0;
#endif
}

#endif
