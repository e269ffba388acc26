/* Part of thud_slide.c: which cells block the box where it is. */

#if THUD_SLOPES
/* Whether a cell stops a side of a box that crosses into it, unless it is hill. */
static Small stops(Small shape, Small side)
{
    if (IS_SLOPE(shape)) return (Small)(IS_ONE_WAY(shape) ^ THUD_SLOPE_ONE_WAY);
    return (Small)(shape & side);
}

/* The pixels of a slope that feet cannot enter, at pixel column x. They are under its surface if
 * this is more than their gap. For a ceiling slope it is the head. */
static Small thickness(SLIDE_PARAM_ Small slope, Small x)
{
#if THUD_CELL_W && THUD_CELL_W == THUD_CELL_H
    Small pixels;
#else
    unsigned int pixels;
#endif

#if !THUD_8_BIT
    (void)slide;
#endif
    if (slope & THUD_SLOPE_LEFT) x = (Small)~x;
    pixels = (Small)(x & MASK_X);
    if (SIZE_OF(slope) == THUD_SLOPE_HIGH) pixels += (Small)THUD_SIZE_X(S(map));
#if !THUD_CELL_W || THUD_CELL_W != THUD_CELL_H
    pixels = pixels << THUD_SHIFT_Y(S(map)) >> THUD_SHIFT_X(S(map));
#endif
    if (slope & THUD_SLOPE_LOW) pixels >>= 1; /* which HIGH has too */
    return (Small)pixels;
}

/* The greatest thickness under the middle pixels that are in a slope's column. */
static Small middle_thickness(SLIDE_PARAM_ Small slope, Small col)
{
    Small offset;

    offset = MIDDLE_LEFT;
    if (slope & THUD_SLOPE_LEFT) {
        if (COL_AT(offset) != col) offset = MIDDLE_RIGHT;
    } else if (COL_AT(MIDDLE_RIGHT) == col) {
        offset = MIDDLE_RIGHT;
    }
    return thickness(SLIDE_ slope, (Small)((Small)S(x) + offset));
}

/* Whether the body passes under a slope that is at its feet and in a middle column. */
static Small is_under(SLIDE_PARAM_ Small slope, Small col)
{
    Small gap;

    gap = GAP_Y((Small)(slope & ROOF));
    return middle_thickness(SLIDE_ slope, col) > gap;
}
#define IS_UNDER(slope, col) (IS_ONE_WAY(slope) && is_under(SLIDE_ slope, col))

/* Whether a cell outside the middle columns is part of the hill (or the sloping ceiling) that the
 * body is on, and so may be overlapped. It is if a walk toward the middle, through solid cells and
 * down the slopes that it meets, reaches a slope which the middle is about to climb. `entering` is
 * THUD_TOP or THUD_BOTTOM to count one more row as the box's, or 0. */
static Small is_hill(SLIDE_PARAM_ Small col, Small row, Small shape, Small entering)
{
    Small middle;
    Small inward;
    Small reach;
    Small outward;  /* the THUD_SLOPE_LEFT flag of a slope that thickens away from it */
    Small far_side; /* the walk may start on the slope, or both halves, down that side */
    Small size;
    Small ahead;

    if (shape == THUD_SOLID && is_outside(SLIDE_ col, row)) return 0;
    middle = COL_AT(MIDDLE_LEFT);
    inward = 1;
    outward = THUD_SLOPE_LEFT;
    if (IS_BEFORE(middle, col)) {
        middle = COL_AT(MIDDLE_RIGHT);
        inward = BACKWARD;
        outward = 0;
    }
    far_side = shape;
    for (;;) {
        size = SIZE_OF(shape);
        if (size) {
            if (shape & ROOF) {
                ahead = (Small)(entering & THUD_TOP);
                reach = ROW_AT(0);
                if (ahead) reach--;
            } else {
                ahead = (Small)(entering & THUD_BOTTOM);
                reach = ROW_AT(S(last_y));
                if (ahead) reach++;
            }
            if ((Small)(shape & THUD_SLOPE_LEFT) == outward) {
                if (row == reach) {
                    if (col != middle || ahead) return 1;
                    if (IS_UNDER(shape, col)) return 0;
                    return 1;
                }
                if (size != THUD_SLOPE_HIGH) {
                    LOWER(row, shape & ROOF, 1);
                }
                size = 0;
            } else if (shape != far_side) {
                return 0;
            } else if (size == THUD_SLOPE_LOW && row == reach) {
                return 1; /* a thin half is never a wall, whichever way it faces */
            }
        }
        if (col == middle) return 0;
        far_side = 0;
        if (size == THUD_SLOPE_LOW) far_side = (Small)(shape | THUD_SLOPE_HIGH);
        col += inward;
        shape = shape_at(SLIDE_ col, row);
        if (!shape) return 0;
    }
}

/* Whether something in a column stops the feet, which are flush with the bottom of `row`, from
 * leaving it. `where` is 0 for a middle column, or else THUD_LEFT or THUD_RIGHT. */
static Small column_blocks(SLIDE_PARAM_ Small col, Small row, Small facing, Small where)
{
    Small side;
    Small shape;
    Small thin_end;

    side = THUD_BOTTOM;
    if (facing) side = THUD_TOP;
    if (!facing || (S(nearby) & ROOF)) {
        /* A slope's flat base holds what overlaps it, unless the hill goes on. */
        shape = shape_at(SLIDE_ col, row);
        if (FACES(shape, facing)) {
            thin_end = THUD_RIGHT;
            if (shape & THUD_SLOPE_LEFT) thin_end = THUD_LEFT;
            if (!where) {
                if (!IS_UNDER(shape, col)) return 1;
            } else if (!IS_ONE_WAY(shape) || where == thin_end) {
                if (!is_hill(SLIDE_ col, row, shape, side)) return 1;
            }
        }
    }
    LOWER(row, facing, 1);
    shape = shape_at(SLIDE_ col, row);
    if (!shape || stops(shape, side) == 0) return 0;
    if (where) return (Small)(is_hill(SLIDE_ col, row, shape, side) ^ 1U);
    if (FACES(shape, facing)) return 0;
    return 1;
}

/* row_blocks() where a slope is near. The middle is the likeliest to be held, so it goes first. */
static Small sloping_row_blocks(SLIDE_PARAM_ Small facing)
{
    Small row;
    Small col;
    Small middle;
    Small last;

    row = END_ROW(facing);
    middle = COL_AT(MIDDLE_LEFT);
    if (column_blocks(SLIDE_ middle, row, facing, 0)) return 1;
    for (col = COL_AT(0); col != middle; col++)
        if (column_blocks(SLIDE_ col, row, facing, THUD_LEFT)) return 1;
    if (COL_AT(MIDDLE_RIGHT) != col) {
        col++;
        if (column_blocks(SLIDE_ col, row, facing, 0)) return 1;
    }
    last = COL_AT(S(last_x));
    while (col != last) {
        col++;
        if (column_blocks(SLIDE_ col, row, facing, THUD_RIGHT)) return 1;
    }
    return 0;
}
#endif

/* Whether anything stops the feet, which are flush with the bottom of their row, from leaving it.
 */
static Small row_blocks(SLIDE_PARAM_ Small facing)
{
    THUD_LOCAL Small row;
    THUD_LOCAL Small col;
    THUD_LOCAL Small last;
    THUD_LOCAL Small side;
    THUD_LOCAL Small blocks;

#if THUD_SLOPES
    if (S(nearby)) return sloping_row_blocks(SLIDE_ facing);
#endif
    if (facing) {
        side = THUD_TOP;
        row = (Small)(ROW_AT(0) - 1U);
    } else {
        side = THUD_BOTTOM;
        row = (Small)(ROW_AT(S(last_y)) + 1U);
    }
    last = COL_AT(S(last_x));
    blocks = 0;
    col = COL_AT(0);
    for (;;) {
        if (shape_at(SLIDE_ col, row) & side) {
            blocks = 1;
            S(support) = col;
        }
        if (col == last) break;
        col++;
    }
#if THUD_SLOPES
    if (S(nearby)) return sloping_row_blocks(SLIDE_ facing);
#endif
    return blocks;
}

/* Records the row of what blocked a move along X, as a wall. */
static void record_hit(SLIDE_PARAM_ Small row)
{
    ThudS16 whole_row;

    whole_row = WHOLE_ROW(row);
    S(body)->memory.hit_row = whole_row;
    S(state) &= (Small)~THUD_HIT_SLOPE;
}

/* Whether the column that the leading edge is flush with blocks it, and if so records the hit. */
static Small meets_wall(SLIDE_PARAM)
{
    THUD_LOCAL Small col;
    THUD_LOCAL Small row;
    THUD_LOCAL Small last;
    THUD_LOCAL Small shape;

    col = (Small)(COL_AT(S(front)) + S(way));
    last = ROW_AT(S(last_y));
    row = ROW_AT(0);
    for (;;) {
        shape = shape_at(SLIDE_ col, row);
#if THUD_SLOPES
        if (shape && stops(shape, S(side))) {
            if (!S(nearby) || is_hill(SLIDE_ col, row, shape, 0) == 0) break;
        }
#else
        if (shape & S(side)) break;
#endif
        if (row == last) return 0;
        row++;
    }
    record_hit(SLIDE_ row);
    return 1;
}

/* Whether the ground, followed from under the middle, goes on in the column that the leading edge
 * is flush with. */
static Small ground_goes_on(SLIDE_PARAM)
{
    Small ahead;
    Small row;
#if THUD_SLOPES
    Small col;
    Small shape;
    Small runs_out;
#endif

    ahead = (Small)(COL_AT(S(front)) + S(way));
    row = ROW_AT(S(last_y));
#if THUD_SLOPES
    if (S(nearby)) {
        col = COL_AT(S(lead));
        shape = shape_at(SLIDE_ col, row);
        if (!FACES(shape, FLOOR) || IS_UNDER(shape, col) != 0) {
            row++;
            shape = shape_at(SLIDE_ col, row);
        }
        while (col != ahead) {
            runs_out = 0;
            if (FACES(shape, FLOOR) && SIZE_OF(shape) != THUD_SLOPE_HIGH)
                runs_out = (Small)((Small)(shape & THUD_SLOPE_LEFT) ^ S(uphill));
            col += S(way);
            row--;
            shape = shape_at(SLIDE_ col, row);
            if (FACES(shape, FLOOR)) continue;
            row++;
            shape = shape_at(SLIDE_ col, row);
            if (!runs_out || IS_FLOOR(shape)) continue;
            row++;
            shape = shape_at(SLIDE_ col, row);
        }
        return (Small)IS_FLOOR(shape);
    }
#endif
    row++;
    return (Small)IS_FLOOR(shape_at(SLIDE_ ahead, row));
}
