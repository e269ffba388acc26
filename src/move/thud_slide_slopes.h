/* Part of thud_slide.c: going along X among slopes. While the middle of the box stays in one cell,
 * the ground is a straight line, and run() goes any distance in one step. step() takes the single
 * pixels at which the middle changes column, or an edge changes row. */

/* Goes up to `most` pixels. Returns how many, or 0 if the next is for step(). */
static Small run(SLIDE_PARAM_ Small most)
{
    int col;
    int height; /* the clearance */
    unsigned int room;
    Small slope;
    Small shape;
    Small thick; /* pixels from x to the middle pixel at which the slope is thicker */
    Small gap;

    gap = GAP_X(S.lead);
    if (!gap || (gap == MASK_X && (S.last_x & 1U))) return 0;
    if (most > gap) most = gap;
    col = COL(S.x + (int)S.lead);
    slope = S.floor;
    if (slope == THUD_FLOOR_UNKNOWN) {
        slope = shape_at(SLIDE_ col, ROW(LAST_Y));
        if (!FACES(slope, FLOOR)) slope = 0;
        S.floor = slope;
    }
    if (!slope && !GAP_DOWN) {
        /* Over a slope, only a corner can hold it up, until that leaves its column. */
        gap = GAP_X((Small)(S.last_x - S.front));
        if (gap < most || S.grounded == 0) {
            shape = shape_at(SLIDE_ col, ROW(LAST_Y) + 1);
            if (!FACES(shape, FLOOR))
                S.grounded = STOPS(shape, THUD_BOTTOM);
            else if (!gap)
                return 0;
            else if (gap < most)
                most = gap;
        }
    }
    if (S.nearby & ROOF) {
        shape = shape_at(SLIDE_ col, ROW(S.y));
        if (FACES(shape, ROOF)) {
            if (slope) return 0;
            slope = shape;
        }
    }
    if (slope) {
        S.on_slope = 1;
        thick = IS_UPHILL(slope) ? S.lead : (Small)(S.last_x - S.lead);
        height = clearance(SLIDE_ slope, (Small)((Small)S.x + thick));
        if (height < 0) return 0;
        if (IS_UPHILL(slope)) {
            /* It may ride until its other end would leave its row, or its feet would be flush. */
            gap = GAP_UP;
            if (slope & ROOF) gap = (Small)(GAP_DOWN ? GAP_DOWN - 1U : 0U);
            room = (unsigned)height;
            if (S.mode != THUD_SLOPES_STOP) room += gap;
#if !THUD_CELL_W || THUD_CELL_W != THUD_CELL_H
            room = room << THUD_SHIFT_X(S.map) >> THUD_SHIFT_Y(S.map);
#endif
            if (SIZE_OF(slope) != THUD_SLOPE_FULL) room <<= 1;
            if (!room) return 0;
            if (most > room) most = (Small)room;
        }
        gap = !height && (!(slope & ROOF) && S.mode == THUD_SLOPES_FOLLOW) != 0; /* it is held */
        thick = (Small)(S.way < 0 ? thick - most : thick + most);
        height = clearance(SLIDE_ slope, (Small)((Small)S.x + thick));
        if (height < 0 || gap) {
            if ((S.nearby & ROOF) && height > (int)(Small)(MASK_Y - GAP_UP)) return 0;
            S.y += slope & ROOF ? -height : height;
            height = 0;
        }
        if (!(slope & ROOF)) S.grounded = !height;
    }
    S.x += S.way < 0 ? -(int)most : (int)most;
    return most;
}

/* How far the body has to rise off the floor, or sink from the ceiling, to take a step. Past a
 * thick end that is into the next row, where it must ask again. */
static Small lift(SLIDE_PARAM_ Small facing)
{
    int col;
    int row;
    int least;
    int height;
    Small lead;
    Small from; /* the cell that the trailing middle pixel is in */
    Small to;   /* the one that the leading one will be in */
    Small crossing;
    Small even;
    Small above;
    Small out_of_row;

    lead = (Small)((Small)S.x + S.lead);
    even = (Small)(S.last_x & 1U);
    crossing = GAP_X(S.lead) == 0;
    col = COL(S.x + (int)S.lead + S.way);
    row = END_ROW(facing);
    out_of_row = (Small)(MASK_Y + 1U - GAP_Y(facing));
    to = shape_at(SLIDE_ col, row);
    from = to;
    if (crossing || (even && GAP_X(S.lead) == MASK_X)) {
        from = shape_at(SLIDE_ col - S.way, row);
        if (!FACES(from, facing) || IS_UNDER(from, col - S.way)) from = 0;
        if (from && IS_UPHILL(from)) {
            S.on_slope = 1;
            if (crossing) {
                /* The leading pixel goes from a thick end up on to what follows. */
                if (to && !FACES(to, facing)) return out_of_row;
                above = shape_at(SLIDE_ col, row - DOWN(facing));
                if (FACES(above, facing)) return out_of_row;
            }
            /* The trailing one leaves it for the box's corner to rest on, unless it is a peak. */
            if (!(crossing && even) && !IS_ONE_WAY(from) && SIZE_OF(from) != THUD_SLOPE_LOW &&
                (FACES(to, facing) && IS_UPHILL(to) == 0) == 0)
                return out_of_row;
        }
    }
    least = 0;
    if (FACES(to, facing) &&
        (crossing ? IS_ONE_WAY(to) == 0 || IS_UPHILL(to) : !IS_UNDER(to, col))) {
        S.on_slope = 1;
        least = clearance(SLIDE_ to, (Small)(lead + (Small)S.way));
        if (!crossing) from = to;
    } else if (!crossing) {
        from = 0;
    }
    if (even && from) {
        height = clearance(SLIDE_ from, lead);
        if (height < least) least = height;
    }
    return (Small)(least < 0 ? -least : 0);
}

/* Takes the body up a floor or down a ceiling until the step fits. Returns whether it does. */
static Small ride(SLIDE_PARAM_ Small facing, Small rise)
{
    int start;
    int row;
    Small walled;

    start = END_ROW(facing);
    row = start;
    S.hit_row = start;
    S.hit_slope = THUD_HIT_SLOPE;
    if (S.mode == THUD_SLOPES_STOP) return 0;
    while (rise) {
        if (travel(SLIDE_(Small)(facing ^ ROOF), rise)) return 0;
        S.grounded = !facing;
        if (row == END_ROW(facing) && IS_ONE_WAY(S.nearby) == 0) break;
        row = END_ROW(facing);
        S.grounded = 0;
        rise = lift(SLIDE_ facing);
    }
    /* A narrow box first learns of a ceiling slope that pinches it by reading the wall. */
    walled = !GAP_X(S.front) && meets_wall(SLIDE);
    if ((facing || (S.nearby & ROOF)) && lift(SLIDE_(Small)(facing ^ ROOF))) {
        S.hit_row = start;
        S.hit_slope = THUD_HIT_SLOPE;
        return 0;
    }
    return !walled;
}

/* Goes one pixel, or without `go` only looks. Returns whether the step fits. */
static Small step(SLIDE_PARAM_ Small go)
{
    int y;
    Small facing;
    Small rise;
    Small held;

    y = S.y;
    held = S.grounded;
    facing = FLOOR;
    rise = lift(SLIDE_ FLOOR);
    if (!rise && (S.nearby & ROOF)) {
        facing = ROOF;
        rise = lift(SLIDE_ ROOF);
    }
    if (rise) {
        rise = ride(SLIDE_ facing, rise);
        if (!rise || go == 0) {
            S.y = y;
            S.grounded = held;
            return rise;
        }
        S.x += S.way;
    } else if (go) {
        held = S.mode == THUD_SLOPES_FOLLOW && IS_GROUNDED;
        S.x += S.way;
        /* It follows the ground down by as much as the steepest slope falls in a pixel. */
        S.grounded = held && travel(SLIDE_ FLOOR, (Small)((MASK_Y >> THUD_SHIFT_X(S.map)) + 2U));
        if (!S.grounded) S.y = y;
    }
    S.floor = THUD_FLOOR_UNKNOWN;
    return 1;
}
