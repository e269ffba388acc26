/* Part of thud_slide.c: reading cells, and which of them block the box where it is. */

/* A cell's shape as this body meets it. Notes its zones, and whether it is a slope. */
static Small shape_at(SLIDE_PARAM_ int col, int row)
{
    ThudTrait trait;
    Small shape;

#if READS_BYTES
    if ((unsigned)col < S.cols && (unsigned)row < S.map->level.rows) {
        shape = THUD_BYTE_AT(S.cells, THUD_ROW_START(S.map, (ThudU16)row) + (ThudIndex)col);
        if (shape >= S.plain_kinds)
            trait = thud_cell_trait(S.map, (ThudS16)col, (ThudS16)row);
        else
            trait = S.traits[shape];
        if (!trait) return 0;
    } else
#endif
        trait = thud_cell_trait(S.map, (ThudS16)col, (ThudS16)row);
    shape = (Small)(trait >> 8);
    if (shape) {
        S.zones_met = (Small)(S.zones_met | shape);
        if (shape & S.passes) return 0;
    }
    shape = (Small)(trait & THUD_SHAPE_BITS & 0xFFU);
#if THUD_SLOPES
    if (IS_SLOPE(shape)) S.nearby = (Small)(S.nearby | shape);
#endif
    return shape;
}

#if THUD_SLOPES
/* The pixels between the feet and a floor slope in their row, at pixel column x: negative if they
 * are under its surface. For a ceiling slope it is the head. */
static int clearance(SLIDE_PARAM_ Small slope, Small x)
{
    unsigned int thickness;

    if (slope & THUD_SLOPE_LEFT) x = (Small)~x;
    thickness = (Small)(x & MASK_X);
    if (SIZE_OF(slope) == THUD_SLOPE_HIGH) thickness += THUD_SIZE_X(S.map);
#if !THUD_CELL_W || THUD_CELL_W != THUD_CELL_H
    thickness = thickness << THUD_SHIFT_Y(S.map) >> THUD_SHIFT_X(S.map);
#endif
    if (SIZE_OF(slope) != THUD_SLOPE_FULL) thickness >>= 1;
    return (int)GAP_Y(slope & ROOF) - (int)thickness;
}

/* The least clearance of the middle pixels that are in a slope's column. */
static int middle_clearance(SLIDE_PARAM_ Small slope, int col)
{
    int x;

    x = MIDDLE_LEFT;
    if (slope & THUD_SLOPE_LEFT ? COL(x) != col : COL(MIDDLE_RIGHT) == col) x = MIDDLE_RIGHT;
    return clearance(SLIDE_ slope, (Small)x);
}

/* Whether the body passes under a slope that is at its feet and in a middle column. */
#define IS_UNDER(slope, col) (IS_ONE_WAY(slope) && middle_clearance(SLIDE_ slope, col) < 0)

/* Whether a cell outside the middle columns is part of the hill (or the sloping ceiling) that the
 * body is on, and so may be overlapped. It is if a walk toward the middle, through solid cells and
 * down the slopes that it meets, reaches a slope which the middle is about to climb. `entering` is
 * THUD_TOP or THUD_BOTTOM to count one more row as the box's, or 0. */
static Small is_hill(SLIDE_PARAM_ int col, int row, Small shape, Small entering)
{
    int middle;
    int inward;
    int reach;
    Small outward;  /* the THUD_SLOPE_LEFT flag of a slope that thickens away from the middle */
    Small far_side; /* the walk may start on the slope, or both halves, down the hill's far side */
    Small size;
    Small ahead;

    if (((unsigned)col >= S.map->level.cols || (unsigned)row >= S.map->level.rows) &&
        thud_cell_kind(S.map, (ThudS16)col, (ThudS16)row) == THUD_KIND_OUTSIDE)
        return 0;
    middle = COL(MIDDLE_LEFT);
    inward = 1;
    outward = THUD_SLOPE_LEFT;
    if (col > middle) {
        middle = COL(MIDDLE_RIGHT);
        inward = -1;
        outward = 0;
    }
    far_side = shape;
    for (;;) {
        size = SIZE_OF(shape);
        if (size) {
            if (shape & ROOF) {
                ahead = (Small)(entering & THUD_TOP);
                reach = ROW(S.y) - (ahead ? 1 : 0);
            } else {
                ahead = (Small)(entering & THUD_BOTTOM);
                reach = ROW(LAST_Y) + (ahead ? 1 : 0);
            }
            if ((Small)(shape & THUD_SLOPE_LEFT) == outward) {
                if (row == reach) return col != middle || (ahead || IS_UNDER(shape, col) == 0) != 0;
                if (size != THUD_SLOPE_HIGH) row += DOWN(shape & ROOF);
                size = 0;
            } else if (shape != far_side) {
                return 0;
            } else if (size == THUD_SLOPE_LOW && row == reach) {
                return 1; /* a thin half is never a wall, whichever way it faces */
            }
        }
        if (col == middle) return 0;
        far_side = (Small)(size == THUD_SLOPE_LOW ? shape | THUD_SLOPE_HIGH : 0U);
        col += inward;
        shape = shape_at(SLIDE_ col, row);
        if (!shape) return 0;
    }
}

/* What in a column stops the feet, which are flush with the bottom of row `row`, from leaving it:
 * its shape, with S.blocker_row set, or 0. */
static Small column_blocks(SLIDE_PARAM_ int col, int row, Small facing)
{
    Small side;
    Small shape;
    Small where; /* 0 for a middle column, or else THUD_LEFT or THUD_RIGHT */

    side = (Small)(facing ? THUD_TOP : THUD_BOTTOM);
    where = 0;
    if (col < COL(MIDDLE_LEFT)) where = THUD_LEFT;
    if (col > COL(MIDDLE_RIGHT)) where = THUD_RIGHT;
    if (facing ? S.nearby & ROOF : S.nearby) {
        /* A slope's flat base holds what overlaps it, unless the hill goes on. */
        shape = shape_at(SLIDE_ col, row);
        S.blocker_row = row;
        if (FACES(shape, facing)) {
            if (!where) {
                if (!IS_UNDER(shape, col)) return shape;
            } else if (!IS_ONE_WAY(shape) ||
                       where == (Small)(shape & THUD_SLOPE_LEFT ? THUD_LEFT : THUD_RIGHT)) {
                if (!is_hill(SLIDE_ col, row, shape, side)) return shape;
            }
        }
    }
    row += DOWN(facing);
    shape = shape_at(SLIDE_ col, row);
    S.blocker_row = row;
    if (!STOPS(shape, side)) return 0;
    if (where ? is_hill(SLIDE_ col, row, shape, side) : FACES(shape, facing)) return 0;
    return shape;
}
#endif

/* Whether anything stops the feet, which are flush with the bottom of their row, from leaving it.
 */
static Small row_blocks(SLIDE_PARAM_ Small facing)
{
    int row;
    int col;
    int last;
    Small blocks;
#if THUD_SLOPES
    int middle;
#endif

    row = END_ROW(facing);
    last = COL(LAST_X);
    blocks = 0;
#if THUD_SLOPES
    if (!S.nearby)
#endif
    {
        for (col = COL(S.x); col <= last; col++) {
            if (!(shape_at(SLIDE_ col, row + DOWN(facing)) & (facing ? THUD_TOP : THUD_BOTTOM)))
                continue;
            blocks = 1;
            S.support = col;
        }
    }
#if THUD_SLOPES
    if (!S.nearby) return blocks;
    middle = COL(MIDDLE_LEFT);
    if (column_blocks(SLIDE_ middle, row, facing)) return 1;
    for (col = COL(S.x); col <= last; col++)
        if (col != middle && column_blocks(SLIDE_ col, row, facing)) return 1;
    return 0;
#else
    return blocks;
#endif
}

/* Whether the column that the leading edge is flush with blocks it, and if so records the hit. */
static Small meets_wall(SLIDE_PARAM)
{
    int col;
    int row;
    int last;
    Small shape;

    col = COL(S.x + (int)S.front) + S.way;
    last = ROW(LAST_Y);
    for (row = ROW(S.y); row <= last; row++) {
        shape = shape_at(SLIDE_ col, row);
        if (!STOPS(shape, S.side)) continue;
#if THUD_SLOPES
        if (S.nearby && is_hill(SLIDE_ col, row, shape, 0)) continue;
        S.hit_slope = 0;
#endif
        S.hit_row = row;
        return 1;
    }
    return 0;
}

/* Whether the ground, followed from under the middle, fails in the column that the leading edge is
 * flush with. */
static Small ground_ends(SLIDE_PARAM)
{
    int ahead;
    int row;
#if THUD_SLOPES
    int col;
    Small shape;
    Small runs_out;
#endif

    ahead = COL(S.x + (int)S.front) + S.way;
    row = ROW(LAST_Y);
#if THUD_SLOPES
    if (S.nearby) {
        col = COL(S.x + (int)S.lead);
        shape = shape_at(SLIDE_ col, row);
        if (!FACES(shape, FLOOR) || IS_UNDER(shape, col)) {
            row++;
            shape = shape_at(SLIDE_ col, row);
        }
        while (col != ahead) {
            runs_out = FACES(shape, FLOOR) &&
                       (!IS_UPHILL(shape) && SIZE_OF(shape) != THUD_SLOPE_HIGH) != 0;
            col += S.way;
            row--;
            shape = shape_at(SLIDE_ col, row);
            if (FACES(shape, FLOOR)) continue;
            row++;
            shape = shape_at(SLIDE_ col, row);
            if (!runs_out || IS_FLOOR(shape)) continue;
            row++;
            shape = shape_at(SLIDE_ col, row);
        }
        return !IS_FLOOR(shape);
    }
#endif
    return !IS_FLOOR(shape_at(SLIDE_ ahead, row + 1));
}
