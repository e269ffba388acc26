/* Slopes as diagonal walls. The mover slides a body that walks into one sideways, a pixel along the
 * wall for each pixel of its stride. This does as much for one that walks up or down. */
#include "thud_topdown.h"

#if THUD_SLOPES

static ThudU8 shape_at(const ThudPuppet THUD_FAR *puppet, ThudS16 x, ThudS16 y)
{
    return thud_shape(puppet->map, THUD_COL(puppet->map, x), THUD_ROW(puppet->map, y),
                      puppet->body->passes);
}

/* Which way a slope that faces that side turns a body: -1 for left, 1 for right, or 0 if none. */
static ThudS16 turn_of(ThudU8 shape, ThudSides side)
{
    if (!THUD_SLOPE_FACES(shape, side == THUD_TOP ? THUD_SLOPE_CEILING : 0)) return 0;
    return (ThudS16)(shape & THUD_SLOPE_LEFT ? 1 : -1);
}

/* The same for the slope that the middle of the side is on or against. */
static ThudS16 turn_at_middle(const ThudPuppet THUD_FAR *puppet, ThudSides side)
{
    const ThudBox THUD_FAR *box;
    ThudS16 y;
    ThudS16 turn;
    ThudU8 look;

    box = &puppet->body->box;
    turn = 0;
    for (look = 0; look < 4 && !turn; look++) {
        y = (ThudS16)(side == THUD_TOP ? box->y - (look >> 1) : THUD_LAST_Y(box) + (look >> 1));
        turn = turn_of(
            shape_at(puppet, look & 1 ? THUD_MIDDLE_RIGHT(box) : THUD_MIDDLE_LEFT(box), y), side);
    }
    return turn;
}

/* Whether a slope cell lies along that side of the box, or with `beyond` 1, a pixel past it. */
static ThudBool on_slope(const ThudPuppet THUD_FAR *puppet, ThudSides side, ThudS16 beyond)
{
    const ThudBox THUD_FAR *box;
    ThudS16 row;
    ThudS16 col;
    ThudS16 last;

    box = &puppet->body->box;
    row = THUD_ROW(puppet->map, side == THUD_TOP ? box->y - beyond : THUD_LAST_Y(box) + beyond);
    last = THUD_COL(puppet->map, THUD_LAST_X(box));
    for (col = THUD_COL(puppet->map, box->x); col <= last; col++)
        if (thud_shape(puppet->map, col, row, puppet->body->passes) & THUD_ANY_SLOPE) return 1;
    return 0;
}

/* One pixel along the wall that blocks THUD_TOP or THUD_BOTTOM. Returns whether there was one. */
static ThudBool slip(const ThudPuppet THUD_FAR *puppet, ThudSides side)
{
    ThudS16 turn;
    ThudS16 y;

    turn = turn_at_middle(puppet, side);
    if (!turn) {
        /* Past the end of a slope, the box's corner has still to clear what lies behind that. */
        return on_slope(puppet, side, 0) &&
               thud_topdown_nudge(puppet, side, (ThudU8)(puppet->body->box.w >> 1));
    }
    y = puppet->body->box.y;
    if (thud_puppet_shift(puppet, THUD_X_SIDES, turn)) return 0;
    if (puppet->body->box.y == y && turn_at_middle(puppet, side) != -turn) return 1;
    thud_puppet_shift(puppet, THUD_X_SIDES, (ThudS16)-turn); /* from the far side of a notch */
    thud_puppet_shift(puppet, THUD_Y_SIDES, (ThudS16)(side == THUD_TOP ? -1 : 1));
    return 0;
}

/* For a body that was blocked going up or down from y, with `stride` 256ths of a pixel due. Returns
 * whether it still is. */
static ThudBool slide_down(const ThudPuppet THUD_FAR *puppet, ThudSides side, ThudS16 y,
                           ThudU16 stride)
{
    ThudBody THUD_FAR *body;
    ThudS16 way;
    ThudS16 owed;

    if (!on_slope(puppet, side, 0) && !on_slope(puppet, side, 1)) return 1;
    body = puppet->body;
    way = (ThudS16)(side == THUD_TOP ? -1 : 1);
    owed = (ThudS16)(side == THUD_TOP ? body->box.y - y : y - body->box.y);
    if (body->vx) {
        /* Head on, it gives back what the slope gained for its move sideways. */
        while (owed > 0 && slip(puppet, side))
            if (!thud_puppet_shift(puppet, THUD_Y_SIDES, way)) owed--;
        return 1;
    }
    owed = (ThudS16)(owed + (ThudS16)(stride >> 8));
    if (!owed && !turn_at_middle(puppet, side)) return 1;
    for (; owed > 0; owed--) {
        if (!slip(puppet, side)) return 1;
        if (thud_puppet_shift(puppet, THUD_Y_SIDES, way)) continue;
        while (owed > 1 && !thud_puppet_shift(puppet, THUD_Y_SIDES, way)) owed--;
    }
    body->fy = (ThudU8)(side == THUD_TOP ? ~stride : stride);
    return 0;
}

/* The mover slides a body sideways only once its feet or head are level with the slope. A wall that
 * is a slope at the body's middle leads it there. */
static void slide_across(const ThudPuppet THUD_FAR *puppet, ThudSides side)
{
    const ThudBox THUD_FAR *box;
    ThudU8 shape;

    box = &puppet->body->box;
    shape = shape_at(puppet, (ThudS16)(side == THUD_LEFT ? box->x - 1 : box->x + (ThudS16)box->w),
                     (ThudS16)(box->y + (ThudS16)(box->h >> 1)));
    if (side == THUD_LEFT) shape ^= THUD_SLOPE_LEFT;
    if ((shape & THUD_ANY_SLOPE) && !(shape & THUD_SLOPE_LEFT))
        thud_puppet_shift(puppet, THUD_Y_SIDES, (ThudS16)(shape & THUD_SLOPE_CEILING ? 1 : -1));
}

ThudSides thud_topdown_slide(ThudTopdown THUD_FAR *hero)
{
    ThudBody THUD_FAR *body;
    ThudS16 y;
    ThudU8 fy;
    ThudU8 state;
    ThudSides blocked;
    ThudSides side;

    body = hero->puppet.body;
    if (body->slopes == THUD_SLOPES_FOLLOW) thud_body_set_slopes(body, THUD_SLOPES_LAUNCH);
    y = body->box.y;
    fy = body->fy;
    state = body->state;
    blocked = THUD_PUPPET_MOVE(&hero->puppet);
    if (!blocked || body->slopes == THUD_SLOPES_STOP) return blocked;
    side = (ThudSides)(blocked & THUD_Y_SIDES);
    if (!side) {
        if (!body->vy) slide_across(&hero->puppet, blocked);
        return blocked;
    }
    if (side == THUD_TOP) fy = (ThudU8)~fy;
    if (state & THUD_FRESH_Y) fy = 0;
    if (slide_down(&hero->puppet, side, y,
                   (ThudU16)((ThudU16)(side == THUD_TOP ? -body->vy : body->vy) + (ThudU16)fy)))
        return blocked;
    return 0;
}

#endif
