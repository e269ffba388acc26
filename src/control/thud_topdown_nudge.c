/* Easing a top-down hero into a doorway. It only looks at the line of pixels ahead, and then makes
 * the shift among solids and at its own pace. */
#include "thud_topdown.h"

#define CALLS(puppet) ((const ThudTopdownCalls THUD_ROM *)(puppet)->calls)

static ThudBool in_cells(const ThudPuppet THUD_FAR *puppet, const ThudEdge *edge)
{
    const ThudMap *map;
    ThudS16 cell;
    ThudS16 last;
    ThudS16 line;
    ThudZones passes;
    ThudU8 stop;

    map = puppet->map;
    passes = puppet->body->passes;
    stop = (ThudU8)(edge->side | THUD_ANY_SLOPE);
    last = (ThudS16)(edge->start + (ThudS16)edge->length - 1);
    if (stop & THUD_X_SIDES) {
        line = THUD_COL(map, edge->line);
        last = THUD_ROW(map, last);
        for (cell = THUD_ROW(map, edge->start); !(thud_shape(map, line, cell, passes) & stop);
             cell++)
            if (cell == last) return 0;
    } else {
        line = THUD_ROW(map, edge->line);
        last = THUD_COL(map, last);
        for (cell = THUD_COL(map, edge->start); !(thud_shape(map, cell, line, passes) & stop);
             cell++)
            if (cell == last) return 0;
    }
    return 1;
}

/* The least that the edge must slide to leave its rearmost cell. */
static ThudU8 to_next_cell(const ThudMap *map, const ThudEdge *edge, ThudBool back)
{
    ThudU8 rear;

    (void)map;
    rear = (ThudU8)(back ? (ThudU8)edge->start + edge->length - 1 : ~(ThudU8)edge->start);
    return (ThudU8)((rear & (ThudU8)(THUD_SIZE_ALONG(map, edge->side & THUD_Y_SIDES) - 1U)) + 1);
}

/* How much further the edge must slide before it can be clear, or 0 if it is. */
static ThudU8 still_to_go(const ThudPuppet THUD_FAR *puppet, const ThudEdge *edge, ThudBool back,
                          ThudBool blocked)
{
    ThudU16 more;

    if (puppet->calls) {
        more = CALLS(puppet)->overlap(puppet->actor, edge, back);
        if (more) return (ThudU8)(more > THUD_LONGEST_LEG ? THUD_LONGEST_LEG : more);
    }
    return (ThudU8)(blocked || in_cells(puppet, edge) != 0 ? to_next_cell(puppet->map, edge, back)
                                                           : 0);
}

ThudBool thud_topdown_nudge(const ThudPuppet THUD_FAR *puppet, ThudSides side, ThudU8 allowance)
{
    const ThudBox THUD_FAR *box;
    ThudEdge edge;
    ThudS16 start;
    ThudU8 back;
    ThudU8 forward;
    ThudU8 more;

    box = &puppet->body->box;
    edge.side = side;
    if (side & THUD_X_SIDES) {
        edge.line = (ThudS16)(side == THUD_LEFT ? box->x - 1 : box->x + (ThudS16)box->w);
        edge.length = box->h;
        start = box->y;
    } else {
        edge.line = (ThudS16)(side == THUD_TOP ? box->y - 1 : box->y + (ThudS16)box->h);
        edge.length = box->w;
        start = box->x;
    }
    edge.start = start;
    back = still_to_go(puppet, &edge, 1, 1);
    forward = still_to_go(puppet, &edge, 0, 1);
    for (;;) {
        if (back <= forward) {
            if (back > allowance) return 0;
            edge.start = (ThudS16)(start - (ThudS16)back);
            more = still_to_go(puppet, &edge, 1, 0);
            back = (ThudU8)(back + more);
        } else {
            if (forward > allowance) return 0;
            edge.start = (ThudS16)(start + (ThudS16)forward);
            more = still_to_go(puppet, &edge, 0, 0);
            forward = (ThudU8)(forward + more);
        }
        if (!more)
            return !thud_puppet_shift(
                puppet, (ThudSides)(side & THUD_X_SIDES ? THUD_Y_SIDES : THUD_X_SIDES),
                (ThudS16)(back <= forward ? -1 : 1));
    }
}
