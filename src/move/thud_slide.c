/* The portable mover, for any move that has to read a cell. It goes a line of cells at a time, and
 * reads only those that the leading edge enters, or that the middle of the box is among. */
#include "thud_mover.h"

#if THUD_MOVER_KERNEL != THUD_KERNEL_WHOLE

#include "thud_edit_store.h"
#include "thud_slide.h"
#include "thud_stored.h"

#include "thud_slide_read.h"

#include "thud_slide_cells.h"

#if THUD_SLOPES
#define NO_SLOPE 255U

/* How far the feet can sink before a slope in their row meets a middle pixel, or NO_SLOPE. */
static Small room_over_slope(SLIDE_PARAM_ Small facing, Small gap)
{
    Small col;
    Small row;
    Small last;
    Small room;
    Small shape;
    Small pixels;

    room = NO_SLOPE;
    row = END_ROW(facing);
    last = COL_AT(MIDDLE_RIGHT);
    col = COL_AT(MIDDLE_LEFT);
    for (;;) {
        shape = shape_at(SLIDE_ col, row);
        if (FACES(shape, facing)) {
            pixels = middle_thickness(SLIDE_ shape, col);
            if (pixels <= gap || IS_ONE_WAY(shape) == 0) {
                if (pixels > gap) pixels = gap;
                pixels = (Small)(gap - pixels);
                if (pixels < room) room = pixels;
                S(on_slope) = 1;
            }
        }
        if (col == last) return room;
        col++;
    }
}
#endif

static void descend(SLIDE_PARAM_ Small facing, Small distance)
{
    LOWER(S(y), facing, (int)distance);
}

static void advance(SLIDE_PARAM_ Small distance)
{
    if (S(mirror))
        S(x) += (int)distance;
    else
        S(x) -= (int)distance;
}

/* Goes down (or with ROOF up) by `distance`, or with 0 only looks. Returns whether it is blocked.
 */
static Small travel(SLIDE_PARAM_ Small facing, Small distance)
{
    THUD_LOCAL Small gap;
#if THUD_SLOPES
    THUD_LOCAL Small room;
#endif

    for (;;) {
        gap = GAP_Y(facing);
#if THUD_SLOPES
        room = S(nearby);
        if (facing) room &= ROOF;
        if (room) {
            room = room_over_slope(SLIDE_ facing, gap);
            if (room != NO_SLOPE) {
                if (room && distance <= room) break;
                descend(SLIDE_ facing, room);
                return 1;
            }
        }
#endif
        if (gap) {
            if (distance <= gap) break;
            descend(SLIDE_ facing, gap);
        }
        if (row_blocks(SLIDE_ facing)) return 1;
        if (!distance) return 0;
        distance -= gap;
        if (distance == 1) break;
        descend(SLIDE_ facing, 1);
        distance--;
    }
    descend(SLIDE_ facing, distance);
    return 0;
}

#if THUD_SLOPES
#include "thud_slide_slopes.h"
#endif

/* Whether the column that the leading edge is flush with, or a ledge there, blocks it. */
static Small meets_column(SLIDE_PARAM_ Small distance)
{
    Small col;
    Small row;

    if (meets_wall(SLIDE)) return 1;
    if (S(stops_at_ledges) && (S(grounded) || travel(SLIDE_ FLOOR, 0)) != 0 &&
        ground_goes_on(SLIDE) == 0) {
        record_hit(SLIDE_ ROW_AT(S(last_y)));
        S(stops_at_ledges) = AT_LEDGE;
        return 1;
    }
    if (MAY_FIND_SUPPORT && GAP_DOWN == 0) {
        col = (Small)(COL_AT(S(front)) + S(way));
        row = (Small)(ROW_AT(S(last_y)) + 1U);
        if ((shape_at(SLIDE_ col, row) & THUD_BOTTOM) && distance) S(support) = col;
    }
    return 0;
}

/* Goes along X by `distance`, or with 0 only looks. Returns whether it is blocked. */
static Small walk(SLIDE_PARAM_ Small distance)
{
    THUD_LOCAL Small gap;

#if THUD_SLOPES
    /* It may be drawn down on to a slope in the row under its feet. */
    if (!S(nearby) && S(grounded) == 0 && GAP_DOWN == 0 && S(mode) == THUD_SLOPES_FOLLOW)
        S(grounded) = row_blocks(SLIDE_ FLOOR);
#endif
    for (;;) {
        gap = GAP_X(S(front));
        if (!gap) {
            if (meets_column(SLIDE_ distance)) return 1;
            gap = (Small)(MASK_X + 1U);
        }
        if (gap > distance) gap = distance;
#if THUD_SLOPES
        if (S(nearby)) {
            if (gap) gap = run(SLIDE_ gap);
            if (!gap) {
                if (!step(SLIDE_ distance)) return 1;
                if (distance) gap = 1;
            }
        } else
#endif
        {
            if (GAP_X(S(back)) < gap && (ThudU8)(COL_AT(S(back)) ^ S(support)) == 0)
                S(grounded) = 0;
            advance(SLIDE_ gap);
        }
        distance -= gap;
        if (!distance) return 0;
    }
}

static void begin(SLIDE_PARAM)
{
    S(state) = S(body)->state;
    S(x) = S(body)->box.x;
    S(y) = S(body)->box.y;
    S(last_x) = (Small)(S(body)->box.w - 1U);
    S(last_y) = (Small)(S(body)->box.h - 1U);
    S(zones_met) = S(body)->zones;
    S(passes) = S(body)->passes;
#if THUD_SLOPES
    S(nearby) = S(body)->memory.nearby;
    S(on_slope) = 0;
#endif
    START_READING;
}

/* Reads the zones and slopes under the box. */
static void survey(SLIDE_PARAM)
{
    THUD_LOCAL Small col;
    THUD_LOCAL Small row;
    THUD_LOCAL Small first_col;
    THUD_LOCAL Small end_col;
    THUD_LOCAL Small end_row;

    S(zones_met) = 0;
#if THUD_SLOPES
    S(nearby) = 0;
#endif
    first_col = COL_AT(0);
    end_col = (Small)(COL_AT(S(last_x)) + 1U);
    end_row = (Small)(ROW_AT(S(last_y)) + 1U);
    for (row = ROW_AT(0); row != end_row; row++)
        for (col = first_col; col != end_col; col++) shape_at(SLIDE_ col, row);
    S(body)->zones = (ThudZones)S(zones_met);
}

/* Gives the body what the slide has learnt. */
static void finish(SLIDE_PARAM)
{
#if THUD_SLOPES
    S(body)->memory.nearby = (ThudU8)S(nearby);
    S(state) &= (Small)~THUD_NEAR_SLOPE;
    if (S(nearby)) S(state) |= THUD_NEAR_SLOPE;
#endif
    S(body)->state = (ThudU8)S(state);
}

/* Forgets what blocked the box, and reads what is under it. */
static void start_afresh(SLIDE_PARAM)
{
    survey(SLIDE);
    S(state) &= THUD_FRESH | THUD_HIT_SLOPE;
#if THUD_SLOPES
    S(body)->memory.floor = THUD_FLOOR_UNKNOWN;
#endif
}

void thud_recall(ThudBody THUD_FAR *body, const ThudMap *map)
{
    NEW_SLIDE

#if THUD_EDITS
    if (thud_catch_up(body, map)) return;
#endif
    S(body) = body;
    S(map) = map;
    body->seen = map;
    begin(SLIDE);
    start_afresh(SLIDE);
    finish(SLIDE);
}

/* Carries a box that has wholly left by a wrapping edge round to the other side. Returns whether it
 * had. */
static Small carry_round(SLIDE_PARAM)
{
    int place;
    int size;
    int least;

    place = S(x);
    size = (int)S(map)->width;
    least = 0 - (int)S(last_x);
    if (S(side) & THUD_Y_SIDES) {
        place = S(y);
        size = (int)S(map)->height;
        least = 0 - (int)S(last_y);
    }
    if (S(side) & (THUD_LEFT | THUD_TOP)) {
        if (place >= least) return 0;
        while (place < least) place += size;
    } else {
        if (place < size) return 0;
        while (place >= size) place -= size;
    }
    if (S(side) & THUD_Y_SIDES)
        S(body)->box.y = (ThudS16)place;
    else
        S(body)->box.x = (ThudS16)place;
    S(x) = S(body)->box.x;
    S(y) = S(body)->box.y;
    START_READING;
    return 1;
}

static void face(SLIDE_PARAM)
{
    if (S(side) == THUD_RIGHT) {
        S(way) = 1;
        S(mirror) = 255;
        S(front) = S(last_x);
        S(back) = 0;
#if THUD_SLOPES
        S(trail) = MIDDLE_LEFT;
        S(lead) = (Small)(S(last_x) - S(trail));
        S(uphill) = 0;
#endif
    } else {
        S(way) = BACKWARD;
        S(mirror) = 0;
        S(front) = 0;
        S(back) = S(last_x);
#if THUD_SLOPES
        S(lead) = MIDDLE_LEFT;
        S(trail) = (Small)(S(last_x) - S(lead));
        S(uphill) = THUD_SLOPE_LEFT;
#endif
    }
    S(stops_at_ledges) = S(body)->ledges;
#if THUD_SLOPES
    S(mode) = S(body)->slopes;
    S(floor) = S(body)->memory.floor;
#endif
    if (!((ThudU16)S(body)->vy & 0x8000U)) return;
    S(stops_at_ledges) = 0;
#if THUD_SLOPES
    if (S(mode) == THUD_SLOPES_FOLLOW) S(mode) = THUD_SLOPES_LAUNCH;
#endif
}

/* Whether a pixel is in another cell than it was, given the low bytes of both places, which are at
 * most 128 apart. */
#define CHANGED_CELL(from, to, mask) ((ThudU8)((from) ^ (to)) > (mask))

static Small go_across(SLIDE_PARAM_ Small distance)
{
    Small from;
    Small blocked;

    face(SLIDE);
    from = (Small)S(x);
    S(grounded) = (Small)(S(state) & THUD_BOTTOM);
    S(support) = (Small)S(body)->memory.support;
    blocked = walk(SLIDE_ distance);
    S(state) &= (Small)~THUD_ALL_SIDES;
    if (S(grounded)) S(state) |= THUD_BOTTOM;
    if (blocked && S(stops_at_ledges) != AT_LEDGE) {
        if (!NEAR) S(state) |= S(side);
    }
#if THUD_SLOPES
    S(body)->memory.floor = (ThudU8)S(floor);
#endif
    S(body)->box.x = (ThudS16)S(x);
    if (CHANGED_CELL(from, (Small)S(x), MASK_X)) S(moved) = THUD_LEFT;
    from += S(last_x);
    if (CHANGED_CELL(from, (Small)((Small)S(x) + S(last_x)), MASK_X)) S(moved) |= THUD_RIGHT;
    return blocked;
}

static Small go_upright(SLIDE_PARAM_ Small distance)
{
    Small facing;

    facing = FLOOR;
    if (S(side) == THUD_TOP) facing = ROOF;
    S(support) = 0;
    S(state) &= (Small)~THUD_Y_SIDES;
    if (!travel(SLIDE_ facing, distance)) return 0;
    S(state) |= S(side);
    return 1;
}

/* Gives the body its new y, which among slopes may be any distance from the old. */
static void settle_y(SLIDE_PARAM)
{
    unsigned int from;
    unsigned int to;

    from = (unsigned)S(body)->box.y;
    to = (unsigned)S(y);
    if (from == to) return;
    S(body)->box.y = (ThudS16)S(y);
    if ((from ^ to) & ~(unsigned)MASK_Y) S(moved) |= THUD_TOP;
    from += S(last_y);
    to += S(last_y);
    if ((from ^ to) & ~(unsigned)MASK_Y) {
        S(moved) |= THUD_BOTTOM;
#if THUD_SLOPES
        S(body)->memory.floor = THUD_FLOOR_UNKNOWN;
#endif
    }
    if (NEAR || (S(moved) & THUD_Y_SIDES)) S(state) &= (Small)~THUD_X_SIDES;
}

/* For a box that is in other cells than it was. */
static void settle_cells(SLIDE_PARAM)
{
    Small left; /* whether the trailing edge has left a cell */

    left = (Small)(S(side) >> 1);
    if (S(side) & (THUD_LEFT | THUD_TOP)) left = (Small)(S(side) << 1);
    left &= S(moved);
    if (left && (S(map)->level.wrapping_edges & S(side)) && carry_round(SLIDE)) {
        start_afresh(SLIDE);
        return;
    }
    /* Only a box that has left cells can have left a zone, or the slopes. */
#if THUD_SLOPES
    if (S(side) & THUD_X_SIDES) left |= (Small)(S(moved) & THUD_Y_SIDES);
    if (S(zones_met) == S(body)->zones) {
        if (!left) return;
        if (!S(zones_met) && (S(nearby) == 0 || S(on_slope) != 0) != 0) return;
    }
    left = S(nearby);
    survey(SLIDE);
    if (left && S(nearby) == 0) {
        S(state) &= (Small)~THUD_Y_SIDES;
        S(body)->memory.floor = THUD_FLOOR_UNKNOWN;
    }
#else
    if (!S(zones_met)) return;
    if (left || S(zones_met) != S(body)->zones) survey(SLIDE);
#endif
}

ThudSides thud_slide(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side, ThudU8 distance)
{
    NEW_SLIDE
    Small blocked;

    S(body) = body;
    S(map) = map;
    S(side) = side;
    S(moved) = 0;
    begin(SLIDE);
    if (S(side) & THUD_X_SIDES) {
        blocked = go_across(SLIDE_ distance);
#if THUD_SLOPES
        if (S(nearby)) settle_y(SLIDE);
#endif
    } else {
        blocked = go_upright(SLIDE_ distance);
        settle_y(SLIDE);
    }
    S(body)->memory.support = (ThudS16)S(support);
    if (S(moved)) settle_cells(SLIDE);
    finish(SLIDE);
    if (blocked) return (ThudSides)S(side);
    return 0;
}

#endif
