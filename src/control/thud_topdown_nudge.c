/* Easing a top-down hero into a doorway. It only looks at the line of pixels ahead, and then makes
 * the shift among solids and at its own pace. */
#include "thud_topdown.h"

#if !THUD_KERNEL_TOPDOWN_NUDGE

#define CALLS(puppet) ((const ThudTopdownCalls THUD_ROM *)(puppet)->calls)
#define CELL_MASK(map, side) ((ThudU8)(THUD_SIZE_ALONG(map, (side)&THUD_Y_SIDES) - 1U))

/* The edge, and what reading its cells needs. */
typedef struct Probe {
    ThudEdge edge;
    const ThudMap *map;
    ThudS16 line; /* the edge's column or row */
    ThudZones passes;
} Probe;

static ThudU8 shape_at(const Probe *probe, ThudS16 cell)
{
    if (probe->edge.side & THUD_X_SIDES)
        return thud_shape(probe->map, probe->line, cell, probe->passes);
    return thud_shape(probe->map, cell, probe->line, probe->passes);
}

static ThudS16 cell_along(const Probe *probe, ThudS16 pixel)
{
#if THUD_CELL_W && THUD_CELL_W == THUD_CELL_H
    (void)probe;
#else
    if (probe->edge.side & THUD_X_SIDES) return THUD_ROW(probe->map, pixel);
#endif
    return THUD_COL(probe->map, pixel);
}

static ThudBool in_cells(const Probe *probe)
{
    ThudS16 cell;
    ThudS16 last;

    last = cell_along(probe, (ThudS16)(probe->edge.start + (ThudS16)probe->edge.length - 1));
    cell = cell_along(probe, probe->edge.start);
    for (; !(shape_at(probe, cell) & (ThudU8)(probe->edge.side | THUD_ANY_SLOPE)); cell++)
        if (cell == last) return 0;
    return 1;
}

/* The least that the edge must slide to leave its rearmost cell. */
static ThudU8 to_next_cell(const Probe *probe, ThudBool back)
{
    ThudU8 rear;

    rear = (ThudU8) ~(ThudU8)probe->edge.start;
    if (back) rear = (ThudU8)(probe->edge.length - rear - 2);
    return (ThudU8)((rear & CELL_MASK(probe->map, probe->edge.side)) + 1);
}

static ThudU8 to_leave_actors(const ThudPuppet THUD_FAR *puppet, const Probe *probe, ThudBool back)
{
    ThudU16 more;

    more = CALLS(puppet)->overlap(puppet->actor, &probe->edge, back);
    return (ThudU8)(more > THUD_LONGEST_LEG ? THUD_LONGEST_LEG : more);
}

static void lay_beside(Probe *probe, const ThudBox THUD_FAR *box)
{
    if (probe->edge.side & THUD_X_SIDES) {
        probe->edge.line =
            (ThudS16)(probe->edge.side == THUD_LEFT ? box->x - 1 : box->x + (ThudS16)box->w);
        probe->line = THUD_COL(probe->map, probe->edge.line);
        probe->edge.start = box->y;
        probe->edge.length = box->h;
    } else {
        probe->edge.line =
            (ThudS16)(probe->edge.side == THUD_TOP ? box->y - 1 : box->y + (ThudS16)box->h);
        probe->line = THUD_ROW(probe->map, probe->edge.line);
        probe->edge.start = box->x;
        probe->edge.length = box->w;
    }
}

ThudBool thud_topdown_nudge(const ThudPuppet THUD_FAR *puppet, ThudSides side, ThudU8 allowance)
{
    Probe probe;
    ThudS16 start;
    ThudU8 back;
    ThudU8 forward;
    ThudU8 more;
    ThudBool backward;

    probe.edge.side = side;
    probe.map = puppet->map;
    probe.passes = puppet->body->passes;
    lay_beside(&probe, &puppet->body->box);
    start = probe.edge.start;
    back = 0;
    if (puppet->calls) back = to_leave_actors(puppet, &probe, 1);
    if (back) {
        forward = to_leave_actors(puppet, &probe, 0);
    } else {
        back = to_next_cell(&probe, 1);
        forward = to_next_cell(&probe, 0);
    }

    /* Tries the shorter of the two, which then grows by the least that could clear what it met. */
    do {
        backward = back <= forward;
        more = backward ? back : forward;
        if (more > allowance) return 0;
        probe.edge.start = (ThudS16)(backward ? start - (ThudS16)more : start + (ThudS16)more);
        more = 0;
        if (puppet->calls) more = to_leave_actors(puppet, &probe, backward);
        if (!more && in_cells(&probe)) more = to_next_cell(&probe, backward);
        if (backward)
            back = (ThudU8)(back + more);
        else
            forward = (ThudU8)(forward + more);
    } while (more);
    side = (ThudSides)(side & THUD_X_SIDES ? THUD_Y_SIDES : THUD_X_SIDES);
    return thud_puppet_shift(puppet, side, (ThudS16)(backward ? -1 : 1)) == 0;
}

#endif
