/* Looking ahead of a box. Each line of cells that a side enters is read in turn, for what games
 * expect of it: property words, in the engine's order. */
#include "thud_obj.h"

#if !THUD_CPU_W65816

#define IS_ROW(side) ((side) & (THUD_TOP | THUD_BOTTOM))
#define IS_FORWARD(side) ((side) & (THUD_RIGHT | THUD_BOTTOM))

/* Pixels after the first. A box with no size is read as one pixel. */
#define SPAN(size) ((u16)((size) ? (size)-1U : 0U))

u16 thud_obj_entry(u16 x, u16 y)
{
    return thud_obj_cells[(thud_obj_rows[y >> 3] >> 1) + (x >> 3)];
}

u16 thud_obj_property(u16 x, u16 y)
{
    u16 tile;

    if (x >= thud_obj_width || y >= thud_obj_height) return T_EMPTY;
    tile = thud_obj_entry(x, y) & OBJ_TILE_BITS;
    return thud_obj_properties[tile];
}

u16 thud_obj_read_line(ObjProbe *probe, ThudSides side, u16 at)
{
    u16 along;
    u16 count;
    u16 x;
    u16 y;
    u16 property;

    along = IS_ROW(side) ? probe->left : probe->top;
    count = IS_ROW(side) ? SPAN(probe->width) : SPAN(probe->height);
    count = (u16)(((u16)(count + (along & 7U)) >> 3) + 1U);
    for (; count; count--) {
        x = IS_ROW(side) ? along : at;
        y = IS_ROW(side) ? at : along;
        if (!IS_ROW(side) && OBJ_NEGATIVE(y)) y = 0; /* walls go on above the map */
        along = (u16)(along + 8U);

        property = thud_obj_property(x, y);
        probe->last = property;
        if (side == THUD_BOTTOM ? OBJ_IS_FLOOR(property) : OBJ_IS_SOLID(property)) {
            if (!probe->slopes || thud_obj_hill(probe, side, x, y) == 0) return property;
            probe->last = T_EMPTY;
        } else if (side == THUD_BOTTOM) {
            if (OBJ_IS_HAZARD(property) && !probe->hazard) probe->hazard = property;
        } else if (side == THUD_TOP && property == T_LADDER) {
            break; /* so that a wide climber fits through a hole one ladder wide */
        }
    }
    return 0;
}

ThudBool thud_obj_head_room(ObjProbe *probe, u16 lift)
{
    u16 last;
    u16 ceiling;

    if (lift <= (probe->top & 7U)) return 1;
    last = probe->last;
    ceiling = thud_obj_read_line(probe, THUD_TOP, (u16)(probe->top - lift));
    probe->last = last;
    return !ceiling;
}

/* The slope under the foot in the row whose top is `gap` pixels below the feet, if they reach it.
 */
static u16 reach_slope(ObjProbe *probe, u16 gap, u16 reach)
{
    u16 y;
    u16 depth;

    y = (u16)(OBJ_FEET(probe) + gap);
    depth = thud_obj_slope_depth(probe->foot, y);
    gap = (u16)(gap + depth);
    if (!depth || (ThudS16)gap >= (ThudS16)reach) return 0;
    if (OBJ_NEGATIVE(gap) && !thud_obj_head_room(probe, (u16)(0U - gap))) return 0;
    probe->gap = gap;
    return thud_obj_property(probe->foot, y);
}

/* A floor that the feet are already in lifts them, unless they are hurt or the head is not free. */
static ThudBool lifts(ObjProbe *probe, u16 floor)
{
    if (probe->hazard) return 0;
    return OBJ_IS_SOLID(floor) || thud_obj_head_room(probe, (u16)(0U - probe->gap));
}

u16 thud_obj_sweep(ObjProbe *probe, ThudSides side, u16 reach)
{
    u16 edge; /* the first pixel past the side */
    u16 gap;
    u16 at;
    u16 stop;
    ThudBool on_slopes;

    edge = IS_ROW(side) ? probe->top : probe->left;
    if (IS_FORWARD(side)) {
        edge = (u16)(edge + (IS_ROW(side) ? probe->height : probe->width));
        gap = (u16)(0U - edge) & 7U;
    } else {
        gap = edge & 7U;
        edge--;
    }
    on_slopes = side == THUD_BOTTOM && probe->slopes;
    if (on_slopes) {
        stop = reach_slope(probe, (u16)(gap - 8U), reach);
        if (stop) return stop;
    }
    if (gap >= reach) gap = (u16)(gap - 8U);
    do {
        at = (u16)(IS_FORWARD(side) ? edge + gap : edge - gap);
        probe->gap = gap;
        stop = thud_obj_read_line(probe, side, at);
        if (OBJ_NEGATIVE(gap))
            return side != THUD_BOTTOM || (stop && lifts(probe, stop)) ? stop : 0;
        if (!stop && on_slopes) stop = reach_slope(probe, gap, reach);
        gap = (u16)(gap + 8U);
    } while (!stop && gap < reach);
    return stop;
}

#endif
