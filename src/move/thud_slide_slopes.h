/* Part of thud_slide.c: going along X among slopes. While the middle of the box stays in one cell,
 * the ground is a straight line, and run() goes any distance in one step. step() takes the single
 * pixels at which the middle changes column, or an edge changes row. */

/* How much of `most` it can go up a slope that is `height` from its feet: it may ride until its
 * other end would leave its row, or its feet would be flush. */
static Small climbable(SLIDE_PARAM_ Small slope, Small height, Small most)
{
    unsigned int room;

    if (S(mode) != THUD_SLOPES_STOP) {
        if (!(slope & ROOF))
            height += GAP_UP;
        else if (GAP_DOWN)
            height += (Small)(GAP_DOWN - 1U);
    }
#if THUD_CELL_W && THUD_CELL_W == THUD_CELL_H
    if (height >= most) return most;
    room = height;
#else
    room = (unsigned)height << THUD_SHIFT_X(S(map)) >> THUD_SHIFT_Y(S(map));
#endif
    if (SIZE_OF(slope) != THUD_SLOPE_FULL) room <<= 1;
    if (room < most) return (Small)room;
    return most;
}

/* The part of run() for a slope that holds both middle pixels. It leaves x to the caller. */
static Small run_on(SLIDE_PARAM_ Small slope, Small most)
{
    Small thick; /* the middle pixel at which the slope is thicker */
    Small gap;
    Small before;
    Small after;

    S(on_slope) = 1;
    thick = S(trail);
    if (IS_UPHILL(slope)) thick = S(lead);
    thick += (Small)S(x);
    gap = GAP_Y((Small)(slope & ROOF));
    before = thickness(SLIDE_ slope, thick);
    if (before > gap) return 0;
    if (IS_UPHILL(slope)) {
        most = climbable(SLIDE_ slope, (Small)(gap - before), most);
        if (!most) return 0;
    }
    if (S(mirror))
        thick += most;
    else
        thick -= most;
    after = thickness(SLIDE_ slope, thick);
    if (slope & ROOF) {
        if (after > gap) S(y) += (int)(Small)(after - gap);
        return most;
    }
    if (after >= gap) {
        S(y) -= (int)(Small)(after - gap);
    } else if (before == gap && S(mode) == THUD_SLOPES_FOLLOW) {
        gap -= after; /* it is held */
        if ((S(nearby) & ROOF) && gap > (Small)(MASK_Y - GAP_UP)) return 0;
        S(y) += (int)gap;
    } else {
        S(grounded) = 0;
        return most;
    }
    S(grounded) = 1;
    return most;
}

/* Goes up to `most` pixels. Returns how many, or 0 if the next is for step(). */
static Small run(SLIDE_PARAM_ Small most)
{
    Small slope;
    Small shape;
    Small gap;

    gap = GAP_X(S(lead));
    if (!gap) return 0;
    if (gap == MASK_X && (S(last_x) & 1U)) return 0;
    if (most > gap) most = gap;
    slope = S(floor);
    if (slope == THUD_FLOOR_UNKNOWN) {
        slope = ROW_AT(S(last_y));
        slope = shape_at(SLIDE_ COL_AT(S(lead)), slope);
        if (!FACES(slope, FLOOR)) slope = 0;
        S(floor) = slope;
    }
    if (!slope && GAP_DOWN == 0) {
        /* Over a slope, only a corner can hold it up, until that leaves its column. */
        gap = GAP_X(S(back));
        if (gap < most || S(grounded) == 0) {
            shape = (Small)(ROW_AT(S(last_y)) + 1U);
            shape = shape_at(SLIDE_ COL_AT(S(lead)), shape);
            if (!FACES(shape, FLOOR))
                S(grounded) = stops(shape, THUD_BOTTOM);
            else if (!gap)
                return 0;
            else if (gap < most)
                most = gap;
        }
    }
    if (S(nearby) & ROOF) {
        shape = ROW_AT(0);
        shape = shape_at(SLIDE_ COL_AT(S(lead)), shape);
        if (FACES(shape, ROOF)) {
            if (slope) return 0;
            slope = shape;
        }
    }
    if (slope) most = run_on(SLIDE_ slope, most);
    advance(SLIDE_ most);
    return most;
}

/* How far the body has to rise off the floor, or sink from the ceiling, to take a step. Past a
 * thick end that is into the next row, where it must ask again. */
static Small lift(SLIDE_PARAM_ Small facing)
{
    Small col;
    Small row;
    Small from; /* the cell that the trailing middle pixel is in */
    Small to;   /* the one that the leading one will be in */
    Small to_faces;
    Small within; /* the pixels that the leading one can go in its column */
    Small even;
    Small gap;
    Small most; /* thickness */
    Small other;

    even = (Small)(S(last_x) & 1U);
    within = GAP_X(S(lead));
    col = COL_AT(S(lead));
    if (!within) col += S(way);
    row = END_ROW(facing);
    gap = GAP_Y(facing);
    to = shape_at(SLIDE_ col, row);
    to_faces = 0;
    if (FACES(to, facing)) to_faces = 1;
    from = 0;
    if (!within || (even && within == MASK_X) != 0) {
        other = (Small)(col - S(way));
        from = shape_at(SLIDE_ other, row);
        if (!FACES(from, facing) || IS_UNDER(from, other) != 0) from = 0;
        if (from && IS_UPHILL(from)) {
            S(on_slope) = 1;
            most = (Small)((Small)(MASK_Y + 1U) - gap); /* out of the row */
            if (!within) {
                /* The leading pixel goes from a thick end up on to what follows. */
                if (to && to_faces == 0) return most;
                LOWER(row, facing, BACKWARD);
                other = shape_at(SLIDE_ col, row);
                if (FACES(other, facing)) return most;
            }
            /* The trailing one leaves it for the box's corner to rest on, unless it is a peak. */
            if ((within || even == 0) && IS_ONE_WAY(from) == 0 && SIZE_OF(from) != THUD_SLOPE_LOW) {
                if (!to_faces || IS_UPHILL(to)) return most;
            }
        }
    }
    if (within) {
        if (!to_faces || IS_UNDER(to, col) != 0) return 0;
        from = to;
    } else if (IS_ONE_WAY(to) && IS_UPHILL(to) == 0) {
        to_faces = 0;
    }
    other = (Small)((Small)S(x) + S(lead));
    most = 0;
    if (to_faces) {
        S(on_slope) = 1;
        most = thickness(SLIDE_ to, (Small)(other + S(way)));
    }
    if (even && from) {
        other = thickness(SLIDE_ from, other);
        if (other > most) most = other;
    }
    if (most > gap) return (Small)(most - gap);
    return 0;
}

/* What ride() comes to. */
#define FITS 0U
#define WALLED 1U
#define DIGS_IN 2U

/* Takes the body up a floor or down a ceiling until the step fits, if it does. */
static Small ride(SLIDE_PARAM_ Small facing, Small rise)
{
    Small row;
    Small walled;

    if (S(mode) == THUD_SLOPES_STOP) return DIGS_IN;
    while (rise) {
        row = END_ROW(facing);
        if (travel(SLIDE_(Small)(facing ^ ROOF), rise)) return DIGS_IN;
        S(grounded) = (Small)(facing ^ ROOF);
        if (END_ROW(facing) == row && IS_ONE_WAY(S(nearby)) == 0) break;
        S(grounded) = 0;
        rise = lift(SLIDE_ facing);
    }
    /* A narrow box first learns of a ceiling slope that pinches it by reading the wall. */
    walled = FITS;
    if (!GAP_X(S(front))) walled = meets_wall(SLIDE);
    if ((facing || (S(nearby) & ROOF)) && lift(SLIDE_(Small)(facing ^ ROOF))) return DIGS_IN;
    return walled;
}

/* Goes one pixel, or without `go` only looks. Returns whether the step fits. */
static Small step(SLIDE_PARAM_ Small go)
{
    int y;
    Small facing;
    Small rise;
    Small held;

    y = S(y);
    held = S(grounded);
    facing = FLOOR;
    rise = lift(SLIDE_ FLOOR);
    if (!rise && (S(nearby) & ROOF)) {
        facing = ROOF;
        rise = lift(SLIDE_ ROOF);
    }
    if (rise) {
        rise = ride(SLIDE_ facing, rise);
        if (rise != FITS || go == 0) {
            S(y) = y;
            S(grounded) = held;
            CLOSE_WINDOW; /* a stack of slopes may have taken it any distance */
            if (rise == DIGS_IN) {
                record_hit(SLIDE_ END_ROW(facing));
                S(state) |= THUD_HIT_SLOPE;
            }
            return rise == FITS;
        }
        advance(SLIDE_ 1);
    } else if (go) {
        if (S(mode) != THUD_SLOPES_FOLLOW)
            held = 0;
        else if (!held)
            held = travel(SLIDE_ FLOOR, 0);
        advance(SLIDE_ 1);
        /* It follows the ground down by as much as the steepest slope falls in a pixel. */
        if (held) held = travel(SLIDE_ FLOOR, (Small)((MASK_Y >> THUD_SHIFT_X(S(map))) + 2U));
        S(grounded) = held;
        if (!held) S(y) = y;
    }
    S(floor) = THUD_FLOOR_UNKNOWN;
    return 1;
}
