/* The portable mover. It reads only the cells that the leading edge enters, and hands a move that
 * meets a slope to thud_step(). */
#include "thud_mover.h"

#if THUD_MOVER_KERNEL != THUD_KERNEL_WHOLE

#if THUD_MOVER_KERNEL == THUD_KERNEL_PARTIAL
#define thud_move thud_move_c
#define thud_move_x thud_move_x_c
#define thud_move_y thud_move_y_c
#endif

#define FORWARD (THUD_RIGHT | THUD_BOTTOM)
#define KEEP_STATE(body, bits) ((body)->state = (ThudU8)((body)->state & (bits)))
#define ADD_STATE(body, bits) ((body)->state = (ThudU8)((body)->state | (bits)))

/* Reads the zones and slopes under the box, after which the body remembers the map. */
static void survey(ThudBody THUD_FAR *body, const ThudMap *map)
{
    ThudTrait met;

    met = thud_scan_box(map, &body->box, body->passes);
    body->zones = THUD_TRAIT_ZONES(met);
#if THUD_SLOPES
    KEEP_STATE(body, ~THUD_NEAR_SLOPE);
    if (met & THUD_ANY_SLOPE) ADD_STATE(body, THUD_NEAR_SLOPE);
#endif
#if THUD_EDITS
    body->revision = map->revision;
#endif
    body->seen = map;
}

static void recall(ThudBody THUD_FAR *body, const ThudMap *map)
{
    if (THUD_REMEMBERS(body, map)) {
        THUD_ASSERT(body->zones == THUD_TRAIT_ZONES(thud_scan_box(map, &body->box, 0)),
                    "a body's box or a constant map was changed behind Thud's back");
        return;
    }
    KEEP_STATE(body, THUD_FRESH | THUD_HIT_SLOPE);
#if THUD_SLOPES
    survey(body, map);
#else
    THUD_FORGET(body);
#endif
}

#if THUD_SLOPES
/* Whether the body might be drawn down on to a slope in the row under its feet. */
static ThudBool slope_below(const ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                            ThudU8 distance)
{
    ThudScan scan;
    ThudU16 reach; /* cells that the leading edge can enter */

    if (body->slopes != THUD_SLOPES_FOLLOW || body->vy < 0 || distance == 0 ||
        THUD_IN_ROW(map, ~THUD_LAST_Y(&body->box)))
        return 0;
    scan.col = THUD_COL(map, body->box.x);
    scan.row = (ThudS16)(THUD_ROW(map, THUD_LAST_Y(&body->box)) + 1);
    reach = (ThudU16)(((ThudU16)distance >> THUD_SHIFT_X(map)) + 1);
    scan.count = (ThudU16)(THUD_COL(map, THUD_LAST_X(&body->box)) - scan.col + 1 + reach);
    if (side == THUD_LEFT) scan.col = (ThudS16)(scan.col - (ThudS16)reach);
    scan.down = 0;
    scan.passes = body->passes;
    scan.stop = THUD_ANY_SLOPE;
    scan.met = 0;
    return thud_scan(map, &scan);
}

/* Whether a stopped scan met a slope, or has one later in its row that may make a hill of it. */
static ThudBool slope_in_line(const ThudMap *map, const ThudScan *stopped)
{
    ThudScan scan;

    if (stopped->trait & THUD_ANY_SLOPE) return 1;
    if (!stopped->trait || stopped->down || stopped->count == 1) return 0;
    scan.col = (ThudS16)(stopped->col + 1);
    scan.row = stopped->row;
    scan.count = (ThudU16)(stopped->count - 1U);
    scan.down = 0;
    scan.passes = stopped->passes;
    scan.stop = THUD_ANY_SLOPE;
    scan.met = 0;
    return thud_scan(map, &scan);
}

static ThudSides step(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side, ThudU8 distance)
{
    ThudSides blocked;

    blocked = thud_step(body, map, side, distance);
    body->state = (ThudU8)((body->state & ~THUD_ALL_SIDES) | THUD_NEAR_SLOPE);
    THUD_FORGET(body);
    return blocked;
}
#endif

/* Reads the lines of cells ahead of the box until one stops the scan or the box's edge, which is
 * `gap` pixels from the first line, has gone `distance`. Returns how far the box is free to go. */
static ThudU16 look_ahead(const ThudBody THUD_FAR *body, const ThudMap *map, ThudScan *scan,
                          ThudSides side, ThudU16 gap, ThudU16 distance)
{
    const ThudBox THUD_FAR *box;
    ThudS16 line;
    ThudS16 first;
    ThudU16 count;

    box = &body->box;
    scan->passes = body->passes;
    scan->stop = (ThudU8)(side | THUD_ANY_SLOPE);
    if (side & THUD_X_SIDES) {
        scan->down = 1;
        line = THUD_COL(map, side == THUD_LEFT ? box->x : THUD_LAST_X(box));
        first = THUD_ROW(map, box->y);
        count = (ThudU16)(THUD_ROW(map, THUD_LAST_Y(box)) - first + 1);
    } else {
        scan->down = 0;
        line = THUD_ROW(map, side == THUD_TOP ? box->y : THUD_LAST_Y(box));
        first = THUD_COL(map, box->x);
        count = (ThudU16)(THUD_COL(map, THUD_LAST_X(box)) - first + 1);
    }
    for (;;) {
        line = (ThudS16)(side & FORWARD ? line + 1 : line - 1);
        scan->col = (ThudS16)(scan->down ? line : first);
        scan->row = (ThudS16)(scan->down ? first : line);
        scan->count = count;
        if (thud_scan(map, scan)) return gap;
        gap = (ThudU16)(gap + THUD_SIZE_ALONG(map, scan->down));
        if (gap >= distance) return distance;
    }
}

/* Moves `distance` pixels toward a side, or with 0 only asks whether it could move one. */
static ThudSides slide(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side, ThudU8 distance)
{
    ThudScan scan;
    ThudS16 THUD_FAR *position;
    ThudU16 cell_mask;
    ThudU16 lead;  /* pixels that the leading edge can go within its cell */
    ThudU16 trail; /* the same for the trailing edge */
    ThudU16 moved;
    ThudSides axis;

#if THUD_SLOPES
    if ((body->state & THUD_NEAR_SLOPE) ||
        ((side & THUD_X_SIDES) && slope_below(body, map, side, distance)))
        return step(body, map, side, distance);
#endif
    if (side & THUD_X_SIDES) {
        axis = THUD_X_SIDES;
        position = &body->box.x;
        cell_mask = (ThudU16)(THUD_SIZE_X(map) - 1U);
        moved = (ThudU16)THUD_LAST_X(&body->box);
    } else {
        axis = THUD_Y_SIDES;
        position = &body->box.y;
        cell_mask = (ThudU16)(THUD_SIZE_Y(map) - 1U);
        moved = (ThudU16)THUD_LAST_Y(&body->box);
    }
    lead = (ThudU16)((side & FORWARD ? ~moved : *position) & cell_mask);
    trail = (ThudU16)((side & FORWARD ? ~*position : moved) & cell_mask);

    moved = distance;
    scan.met = 0;
    scan.trait = 0;
    if (lead < moved || lead == 0) {
        moved = look_ahead(body, map, &scan, side, lead, moved);
#if THUD_SLOPES
        if (slope_in_line(map, &scan)) return step(body, map, side, distance);
#endif
    }
    if (moved) {
        *position = (ThudS16)(side & FORWARD ? *position + moved : *position - moved);
        KEEP_STATE(body, lead < moved || trail < moved ? ~THUD_ALL_SIDES : ~axis);
        /* Zones met are simply added, unless cells were left behind or read without being entered.
         */
        body->zones = (ThudZones)(body->zones | THUD_TRAIT_ZONES(scan.met));
        if (body->zones && (trail < moved || (scan.trait && THUD_TRAIT_ZONES(scan.met))))
            THUD_FORGET(body);
    }
    if (!scan.trait) return 0;
    if (scan.down) {
        body->hit_row = scan.row;
        KEEP_STATE(body, ~THUD_HIT_SLOPE);
    } else {
        body->hit_col = scan.col;
    }
    body->state = (ThudU8)((body->state & ~axis) | side);
    return side;
}

static ThudS16 trailing_cell(const ThudBox THUD_FAR *box, const ThudMap *map, ThudSides side)
{
    (void)map;
    if (side & THUD_X_SIDES) return THUD_COL(map, side == THUD_LEFT ? THUD_LAST_X(box) : box->x);
    return THUD_ROW(map, side == THUD_TOP ? THUD_LAST_Y(box) : box->y);
}

/* slide() toward a wrapping edge: a box that wholly leaves is carried round to the other side. */
static ThudSides slide_round(ThudBody THUD_FAR *body, const ThudMap *map, ThudSides side,
                             ThudU8 distance)
{
    ThudBox THUD_FAR *box;
    ThudS16 left_from;
    ThudSides blocked;

    box = &body->box;
    left_from = trailing_cell(box, map, side);
    blocked = slide(body, map, side, distance);
    if (trailing_cell(box, map, side) == left_from) return blocked;
    KEEP_STATE(body, ~THUD_ALL_SIDES); /* the world's end does not come round with it */
    if (side == THUD_LEFT)
        while (THUD_LAST_X(box) < 0) box->x = (ThudS16)(box->x + (ThudS16)map->width);
    else if (side == THUD_RIGHT)
        while (box->x >= (ThudS16)map->width) box->x = (ThudS16)(box->x - (ThudS16)map->width);
    else if (side == THUD_TOP)
        while (THUD_LAST_Y(box) < 0) box->y = (ThudS16)(box->y + (ThudS16)map->height);
    else
        while (box->y >= (ThudS16)map->height) box->y = (ThudS16)(box->y - (ThudS16)map->height);
    return blocked;
}

/* `back` is THUD_LEFT or THUD_TOP, and the side after it is the forward one. */
static ThudSides move_axis(ThudBody THUD_FAR *body, const ThudMap *map, ThudFix velocity,
                           ThudU8 THUD_FAR *fraction, ThudSides back)
{
    ThudU16 travel; /* 256ths of a pixel, from the back of the pixel that it is in */
    ThudU8 mirror;  /* XOR with this turns a fraction into progress and back */
    ThudU8 fresh;
    ThudSides side;
    ThudSides blocked;

    if (velocity < 0) {
        side = back;
        mirror = 255;
        travel = (ThudU16)(0U - (ThudU16)velocity);
    } else {
        side = (ThudSides)(back << 1);
        mirror = 0;
        travel = (ThudU16)velocity;
    }
    fresh = (ThudU8)(back == THUD_LEFT ? THUD_FRESH_X : THUD_FRESH_Y);
    if (body->state & fresh)
        KEEP_STATE(body, ~fresh);
    else
        travel = (ThudU16)(travel + (ThudU16)(*fraction ^ mirror));

    blocked = (ThudSides)(body->state & side);
    if (!blocked) {
        if (map->level.wrapping_edges & side)
            blocked = slide_round(body, map, side, (ThudU8)(travel >> 8));
        else
            blocked = slide(body, map, side, (ThudU8)(travel >> 8));
    }
    *fraction = (ThudU8)((blocked ? 255U : travel) ^ mirror);
    return blocked;
}

static ThudSides move(ThudBody THUD_FAR *body, const ThudMap *map, ThudFix vx, ThudFix vy)
{
    ThudSides blocked;

    recall(body, map);
    blocked = 0;
    if (vx) blocked = move_axis(body, map, vx, &body->fx, THUD_LEFT);
    if (vy) blocked = (ThudSides)(blocked | move_axis(body, map, vy, &body->fy, THUD_TOP));
    if (!body->seen) survey(body, map);
    return blocked;
}

ThudSides thud_move(ThudBody THUD_FAR *body, const ThudMap *map)
{
    return move(body, map, body->vx, body->vy);
}

ThudSides thud_move_x(ThudBody THUD_FAR *body, const ThudMap *map)
{
    return move(body, map, body->vx, 0);
}

ThudSides thud_move_y(ThudBody THUD_FAR *body, const ThudMap *map)
{
    return move(body, map, 0, body->vy);
}

#endif
