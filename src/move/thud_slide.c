/* The portable mover, for any move that has to read a cell. It goes a line of cells at a time, and
 * reads only those that the leading edge enters, or that the middle of the box is among. */
#include "thud_mover.h"

#if THUD_MOVER_KERNEL != THUD_KERNEL_WHOLE

#include "thud_edit_store.h"
#include "thud_slide.h"
#include "thud_stored.h"

#include "thud_slide_cells.h"

/* Goes down (or with ROOF up) by `distance`, or with 0 only looks. Returns whether it is blocked.
 */
static Small travel(SLIDE_PARAM_ Small facing, Small distance)
{
    Small gap;
#if THUD_SLOPES
    Small stopped;
    int col;
    int height;
    Small shape;
#endif

    for (;;) {
        gap = GAP_Y(facing);
#if THUD_SLOPES
        stopped = 0;
        /* A slope under a middle pixel stops it before the end of the row. */
        if (facing ? S.nearby & ROOF : S.nearby) {
            for (col = COL(MIDDLE_LEFT); col <= COL(MIDDLE_RIGHT); col++) {
                shape = shape_at(SLIDE_ col, END_ROW(facing));
                if (!FACES(shape, facing)) continue;
                height = middle_clearance(SLIDE_ shape, col);
                if (height < 0 && IS_ONE_WAY(shape)) continue;
                if (height < (int)gap) gap = (Small)(height < 0 ? 0 : height);
                stopped = 1;
                S.on_slope = 1;
            }
        }
#endif
        if (gap && distance <= gap) break;
        S.y += facing ? -(int)gap : (int)gap;
#if THUD_SLOPES
        if (stopped) return 1;
#endif
        if (row_blocks(SLIDE_ facing)) return 1;
        if (!distance) return 0;
        S.y += DOWN(facing);
        distance = (Small)(distance - gap - 1U);
        if (!distance) return 0;
    }
    S.y += facing ? -(int)distance : (int)distance;
    return 0;
}

#define IS_GROUNDED (S.grounded || travel(SLIDE_ FLOOR, 0))

#if THUD_SLOPES
#include "thud_slide_slopes.h"
#endif

/* Goes along X by `distance`, or with 0 only looks. Returns whether it is blocked. */
static Small walk(SLIDE_PARAM_ Small distance)
{
    Small gap;
    int col;

#if THUD_SLOPES
    /* It may be drawn down on to a slope in the row under its feet. */
    if (!S.nearby && (!S.grounded && !GAP_DOWN) != 0 && S.mode == THUD_SLOPES_FOLLOW)
        S.grounded = row_blocks(SLIDE_ FLOOR);
#endif
    for (;;) {
        gap = GAP_X(S.front);
        if (!gap) {
            if (meets_wall(SLIDE)) return 1;
            if (S.stops_at_ledges && IS_GROUNDED && ground_ends(SLIDE)) {
                S.hit_row = ROW(LAST_Y);
                S.stops_at_ledges = AT_LEDGE;
#if THUD_SLOPES
                S.hit_slope = 0;
#endif
                return 1;
            }
            gap = (Small)(MASK_X + 1U);
            if (MAY_FIND_SUPPORT && GAP_DOWN == 0) {
                col = COL(S.x + (int)S.front) + S.way;
                if ((shape_at(SLIDE_ col, ROW(LAST_Y) + 1) & THUD_BOTTOM) && distance)
                    S.support = col;
            }
        }
        if (gap > distance) gap = distance;
#if THUD_SLOPES
        if (S.nearby) {
            if (gap) gap = run(SLIDE_ gap);
            if (!gap) {
                if (!step(SLIDE_ distance)) return 1;
                gap = distance != 0;
            }
        } else
#endif
        {
            S.x += S.way < 0 ? -(int)gap : (int)gap;
            if (S.support < COL(S.x) || S.support > COL(LAST_X)) S.grounded = 0;
        }
        distance = (Small)(distance - gap);
        if (!distance) return 0;
    }
}

static void begin(SLIDE_PARAM_ const ThudBody THUD_FAR *body, const ThudMap *map)
{
    S.map = map;
    S.x = body->box.x;
    S.y = body->box.y;
    S.last_x = (Small)(body->box.w - 1U);
    S.last_y = (Small)(body->box.h - 1U);
    S.passes = body->passes;
    S.zones_met = body->zones;
#if THUD_SLOPES
    S.nearby = body->memory.nearby;
    S.on_slope = 0;
#endif
#if READS_BYTES
    S.cells = (const ThudU8 THUD_ROM *)map->level.cells;
    S.traits = map->level.traits;
    S.cols = map->level.cols;
    S.plain_kinds = (Small)(map->level.kinds > 255U ? 255U : map->level.kinds);
    if (!S.traits) S.plain_kinds = 0;
#if THUD_BANKS
    if (map->level.bands) S.cols = 0;
#endif
#if THUD_EDITS
    if (S.plain_kinds > map->edited_first) S.plain_kinds = map->edited_first;
#endif
#endif
}

/* Reads the zones and slopes under the box. */
static void survey(SLIDE_PARAM_ ThudBody THUD_FAR *body)
{
    int col;
    int row;
    int last_col;
    int last_row;

    S.zones_met = 0;
#if THUD_SLOPES
    S.nearby = 0;
#endif
    last_col = COL(LAST_X);
    last_row = ROW(LAST_Y);
    for (row = ROW(S.y); row <= last_row; row++)
        for (col = COL(S.x); col <= last_col; col++) shape_at(SLIDE_ col, row);
    body->zones = (ThudZones)S.zones_met;
}

void thud_recall(ThudBody THUD_FAR *body, const ThudMap *map)
{
    NEW_SLIDE
#if THUD_EDITS
    ThudBool stale = 1;
#endif

    BEGIN_SLIDE(body, map);
#if THUD_EDITS
    if (body->seen == map && map->level.constant)
        stale =
            thud_edited_near(map, body->memory.revision, body->memory.era, (ThudS16)(COL(S.x) - 1),
                             (ThudS16)(ROW(S.y) - 1), (ThudU8)(COL(LAST_X) - COL(S.x) + 3),
                             (ThudU8)(ROW(LAST_Y) - ROW(S.y) + 3));
    body->memory.revision = map->revision;
    body->memory.era = map->era;
    if (!stale) return;
#endif
    body->seen = map;
    survey(SLIDE_ body);
    body->state = (ThudU8)(body->state & (THUD_FRESH | THUD_HIT_SLOPE));
#if THUD_SLOPES
    body->memory.nearby = (ThudU8)S.nearby;
    body->memory.floor = THUD_FLOOR_UNKNOWN;
    if (S.nearby) body->state = (ThudU8)(body->state | THUD_NEAR_SLOPE);
#endif
}

/* Carries a box that has wholly left by a wrapping edge round to the other side. */
static void carry_round(ThudBox THUD_FAR *box, const ThudMap *map, ThudSides side)
{
    if (side == THUD_LEFT)
        while (THUD_LAST_X(box) < 0) box->x = (ThudS16)(box->x + (ThudS16)map->width);
    else if (side == THUD_RIGHT)
        while (box->x >= (ThudS16)map->width) box->x = (ThudS16)(box->x - (ThudS16)map->width);
    else if (side == THUD_TOP)
        while (THUD_LAST_Y(box) < 0) box->y = (ThudS16)(box->y + (ThudS16)map->height);
    else
        while (box->y >= (ThudS16)map->height) box->y = (ThudS16)(box->y - (ThudS16)map->height);
}

static void face(SLIDE_PARAM_ const ThudBody THUD_FAR *body, Small side)
{
    S.side = side;
    S.way = -1;
    S.mirror = 0;
    S.front = 0;
    if (side == THUD_RIGHT) {
        S.way = 1;
        S.mirror = 255;
        S.front = S.last_x;
    }
    S.stops_at_ledges = body->ledges;
#if THUD_SLOPES
    S.lead = (Small)(S.last_x >> 1);
    S.uphill = THUD_SLOPE_LEFT;
    if (side == THUD_RIGHT) {
        S.lead = (Small)(S.last_x - S.lead);
        S.uphill = 0;
    }
    S.mode = body->slopes;
    S.floor = body->memory.floor;
#endif
    if (body->vy >= 0) return;
    S.stops_at_ledges = 0;
#if THUD_SLOPES
    if (S.mode == THUD_SLOPES_FOLLOW) S.mode = THUD_SLOPES_LAUNCH;
#endif
}

/* Non-zero if a pixel that was at `from` is in another cell at `to`. */
#define CHANGED_CELL(from, to, mask) ((unsigned)((from) ^ (to)) > (mask))

ThudSides thud_slide(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side, ThudU8 distance)
{
    NEW_SLIDE
    int from;
    Small state;
    Small blocked;
    Small moved; /* the sides of the box that are in other cells than they were */

    BEGIN_SLIDE(body, map);
    state = body->state;
    moved = 0;
    if (side & THUD_X_SIDES) {
        face(SLIDE_ body, side);
        S.grounded = (Small)(state & THUD_BOTTOM);
        S.support = body->memory.support;
        blocked = walk(SLIDE_ distance);
        state = (Small)(state & ~(Small)THUD_ALL_SIDES);
        if (S.grounded) state = (Small)(state | THUD_BOTTOM);
        if (blocked) {
            body->memory.hit_row = (ThudS16)S.hit_row;
#if THUD_SLOPES
            state = (Small)((state & ~(Small)THUD_HIT_SLOPE) | S.hit_slope);
#endif
            if (!NEAR && S.stops_at_ledges != AT_LEDGE) state = (Small)(state | side);
        }
#if THUD_SLOPES
        body->memory.floor = (ThudU8)S.floor;
#endif
        from = body->box.x;
        if (CHANGED_CELL(from, S.x, MASK_X)) moved = THUD_LEFT;
        if (CHANGED_CELL(from + (int)S.last_x, LAST_X, MASK_X)) moved = (Small)(moved | THUD_RIGHT);
        body->box.x = (ThudS16)S.x;
    } else {
        S.support = 0;
        blocked = travel(SLIDE_(Small)(side == THUD_TOP ? ROOF : FLOOR), distance);
        state = (Small)(state & ~(Small)THUD_Y_SIDES);
        if (blocked) state = (Small)(state | side);
    }
    body->memory.support = (ThudS16)S.support;
    from = body->box.y;
    if (from != S.y) {
        body->box.y = (ThudS16)S.y;
        if (CHANGED_CELL(from, S.y, MASK_Y)) moved = (Small)(moved | THUD_TOP);
        if (CHANGED_CELL(from + (int)S.last_y, LAST_Y, MASK_Y)) {
            moved = (Small)(moved | THUD_BOTTOM);
#if THUD_SLOPES
            body->memory.floor = THUD_FLOOR_UNKNOWN;
#endif
        }
        if (NEAR || (moved & THUD_Y_SIDES)) state = (Small)(state & ~(Small)THUD_X_SIDES);
    }
    if (moved) {
        /* Only a box that has left cells can have left the slopes. */
        from = side;
        from = (int)moved & (side & (THUD_LEFT | THUD_TOP) ? from << 1 : from >> 1);
        if (from && (map->level.wrapping_edges & side)) {
            carry_round(&body->box, map, side);
            if (body->box.x != S.x || body->box.y != S.y) {
                body->state = (ThudU8)state;
                THUD_FORGET(body);
                thud_recall(body, map);
                return (ThudSides)(blocked ? side : 0);
            }
        }
#if THUD_SLOPES
        if (S.zones_met || (from && (S.nearby && !S.on_slope) != 0)) {
            from = (int)S.nearby;
            survey(SLIDE_ body);
            if (from && !S.nearby) {
                state = (Small)(state & ~(Small)THUD_Y_SIDES);
                body->memory.floor = THUD_FLOOR_UNKNOWN;
            }
        }
#else
        if (S.zones_met) survey(SLIDE_ body);
#endif
    }
#if THUD_SLOPES
    body->memory.nearby = (ThudU8)S.nearby;
    state = (Small)(S.nearby ? state | THUD_NEAR_SLOPE : state & ~(Small)THUD_NEAR_SLOPE);
#endif
    body->state = (ThudU8)state;
    return (ThudSides)(blocked ? side : 0);
}

#endif
