/* The portable mover among slopes, where it goes a pixel at a time. */
#include "thud_mover.h"

#if THUD_SLOPES && THUD_MOVER_KERNEL != THUD_KERNEL_WHOLE

#define FACES(shape, facing) THUD_SLOPE_FACES(shape, facing)
#define THICKENS(shape, side)                                                                      \
    (((shape)&THUD_SLOPE_LEFT) == ((side) == THUD_LEFT ? THUD_SLOPE_LEFT : 0))

/* Whether a step on the THUD_TOP or THUD_BOTTOM side is blocked, and if so in which column. */
static ThudBool blocked_y(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                          ThudS16 *col)
{
    const ThudBox THUD_FAR *box;
    ThudS16 last;
    ThudS16 row;

    box = &body->box;
    if (THUD_IN_ROW(map, side == THUD_TOP ? box->y : ~THUD_LAST_Y(box))) {
        *col = THUD_COL(map, THUD_MIDDLE_LEFT(box));
        last = THUD_COL(map, THUD_MIDDLE_RIGHT(box));
    } else {
        *col = THUD_COL(map, box->x);
        last = THUD_COL(map, THUD_LAST_X(box));
    }
    for (; *col <= last; *col = (ThudS16)(*col + 1))
        if (thud_column_blocker(body, map, side, *col, &row)) return 1;
    return 0;
}

/* Whether the leading edge is about to enter a cell that blocks it, and if so records the hit. */
static ThudBool wall(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side)
{
    ThudS16 edge;
    ThudS16 col;
    ThudS16 row;
    ThudS16 head_row;
    ThudS16 feet_row;

    edge = (ThudS16)(side == THUD_LEFT ? body->box.x : THUD_LAST_X(&body->box));
    if (THUD_IN_COL(map, side == THUD_LEFT ? edge : ~edge)) return 0;
    col = (ThudS16)(THUD_COL(map, edge) + (side == THUD_LEFT ? -1 : 1));
    head_row = THUD_ROW(map, body->box.y);
    feet_row = THUD_ROW(map, THUD_LAST_Y(&body->box));
    for (row = head_row; row <= feet_row; row++) {
        if ((thud_shape(map, col, row, body->passes) & (side | THUD_ANY_SLOPE)) &&
            !thud_hill(body, map, col, row, head_row, feet_row)) {
            body->hit_row = row;
            body->state = (ThudU8)(body->state & ~THUD_HIT_SLOPE);
            return 1;
        }
    }
    return 0;
}

/* Whether a step toward `side` would put the middle of the feet into the floor (facing 0), or the
 * middle of the head into the ceiling (facing THUD_SLOPE_CEILING). */
static ThudBool digs_in(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                        ThudU8 facing)
{
    ThudS16 way;
    ThudS16 lead;
    ThudS16 trail;
    ThudS16 y;
    ThudS16 row;
    ThudS16 col;
    ThudU8 from;
    ThudU8 to;

    way = (ThudS16)(side == THUD_LEFT ? -1 : 1);
    lead = (ThudS16)(way < 0 ? THUD_MIDDLE_LEFT(&body->box) : THUD_MIDDLE_RIGHT(&body->box));
    trail = (ThudS16)(way < 0 ? THUD_MIDDLE_RIGHT(&body->box) : THUD_MIDDLE_LEFT(&body->box));
    y = (ThudS16)(facing ? body->box.y : THUD_LAST_Y(&body->box));
    row = THUD_ROW(map, y);

    /* The leading middle pixel meets a slope, or goes from one's thick end on to what follows. */
    col = THUD_COL(map, lead + way);
    to = thud_shape(map, col, row, body->passes);
    if (FACES(to, facing) && thud_slope_solid(map, to, (ThudS16)(lead + way), y)) return 1;
    if (col != THUD_COL(map, lead)) {
        from = thud_shape(map, (ThudS16)(col - way), row, body->passes);
        if (FACES(from, facing) && THICKENS(from, side)) {
            if (to && !FACES(to, facing)) return 1;
            from = thud_shape(map, col, (ThudS16)(facing ? row + 1 : row - 1), body->passes);
            if (FACES(from, facing)) return 1;
        }
    }

    /* The trailing one meets a slope, or leaves a thick end for the box's corner to rest on. */
    if (col != THUD_COL(map, trail + way)) {
        col = (ThudS16)(col - way);
        to = thud_shape(map, col, row, body->passes);
    }
    if (FACES(to, facing) && thud_slope_solid(map, to, (ThudS16)(trail + way), y)) return 1;
    if (col == THUD_COL(map, trail)) return 0;
    from = thud_shape(map, (ThudS16)(col - way), row, body->passes);
    return FACES(from, facing) && THICKENS(from, side) &&
           (from & THUD_ANY_SLOPE) != THUD_SLOPE_LOW && !(FACES(to, facing) && !THICKENS(to, side));
}

/* Moves the body up a floor or down a ceiling until the step fits. Returns whether it does. */
static ThudBool ride(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side, ThudU8 facing)
{
    ThudS16 col;

    body->hit_row = THUD_ROW(map, facing ? body->box.y : THUD_LAST_Y(&body->box));
    body->state = (ThudU8)(body->state | THUD_HIT_SLOPE);
    if (body->slopes == THUD_SLOPES_STOP) return 0;
    for (;;) {
        if (blocked_y(body, map, facing ? THUD_BOTTOM : THUD_TOP, &col)) return 0;
        body->box.y = (ThudS16)(body->box.y + (facing ? 1 : -1));
        if (!digs_in(body, map, side, facing)) break;
    }
    return !digs_in(body, map, side, (ThudU8)(facing ^ THUD_SLOPE_CEILING)) &&
           !wall(body, map, side);
}

/* After a step from old_x, follows the ground down if the body was on it and it is near. */
static void hold(ThudBody THUD_FAR *body, const ThudMap *map, ThudS16 old_x)
{
    ThudS16 x;
    ThudS16 old_y;
    ThudS16 y;
    ThudS16 col;
    ThudU16 reach;

    x = body->box.x;
    old_y = body->box.y;
    reach = (ThudU16)(((THUD_SIZE_Y(map) - 1U) >> THUD_SHIFT_X(map)) + 1U); /* the steepest step */
    while (!blocked_y(body, map, THUD_BOTTOM, &col)) {
        if (!reach) {
            body->box.y = old_y;
            return;
        }
        reach--;
        body->box.y++;
    }
    y = body->box.y;
    if (y == old_y) return;
    body->box.x = old_x;
    body->box.y = old_y;
    if (blocked_y(body, map, THUD_BOTTOM, &col)) body->box.y = y;
    body->box.x = x;
}

static ThudSides step_x(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side, ThudBool go)
{
    ThudS16 x;
    ThudS16 y;
    ThudBool fits;

    if (wall(body, map, side)) return side;
    x = body->box.x;
    y = body->box.y;
    fits = 1;
    if (digs_in(body, map, side, 0))
        fits = ride(body, map, side, 0);
    else if (digs_in(body, map, side, THUD_SLOPE_CEILING))
        fits = ride(body, map, side, THUD_SLOPE_CEILING);
    if (!fits || go == 0) {
        body->box.y = y;
        return (ThudSides)(fits ? 0 : side);
    }
    body->box.x = (ThudS16)(side == THUD_LEFT ? x - 1 : x + 1);
    if (body->box.y == y && body->slopes == THUD_SLOPES_FOLLOW && body->vy >= 0) hold(body, map, x);
    return 0;
}

ThudSides thud_step(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side, ThudU8 distance)
{
    ThudS16 col;

    for (;;) {
        if (side & THUD_X_SIDES) {
            if (step_x(body, map, side, distance)) return side;
        } else if (blocked_y(body, map, side, &col)) {
            body->hit_col = col;
            return side;
        } else if (distance) {
            body->box.y = (ThudS16)(body->box.y + (side == THUD_TOP ? -1 : 1));
        }
        if (distance <= 1) return 0;
        distance--;
    }
}

#endif
