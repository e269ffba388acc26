/* Slopes. They hold up one pixel column of a box, its foot, so its corners sink into a hill. */
#include "thud_obj.h"

#if !THUD_CPU_W65816

#define FALLS 1U /* in a shape: it falls to the right */
#define CELL(pixel) ((u16)((pixel)&0xFFF8U))

/* A gentle slope's low half ends this far below the top of its cell. */
#define LOW_STEP 4U

/* A slope's property with the cell's flip applied, or 0. */
static u16 shape_at(u16 x, u16 y)
{
    u16 property;

    property = thud_obj_property(x, y);
    if (!OBJ_IS_SLOPE(property)) return 0;
    return (u16)(thud_obj_entry(x, y) & OBJ_FLIP_X ? property ^ FALLS : property);
}

u16 thud_obj_slope_depth(u16 x, u16 y)
{
    u16 shape;
    u16 along; /* pixels from the thin end */

    shape = shape_at(x, y);
    if (!shape) return 0;
    along = (u16)((shape & FALLS ? 7U - x : x) & 7U);
    if (shape < T_SLOPELU2) return (u16)(8U - along);
    return (u16)((shape < T_SLOPEUU2 ? 8U : LOW_STEP) - (along >> 1));
}

/* Along the cell's row toward the foot there must be only floors, and then a slope that rises to
 * them. The cell's top must also be no higher than 45 degrees could bring the feet. */
ThudBool thud_obj_hill(const ObjProbe *probe, ThudSides side, u16 x, u16 y)
{
    u16 distance;
    u16 step;
    u16 facing;
    u16 shape;
    u16 property;

    x = CELL(x);
    if (x == CELL(probe->foot)) return 0;
    distance = (u16)(x - probe->foot);
    step = 0xFFF8U;
    facing = 0;
    if (OBJ_NEGATIVE(distance)) {
        distance = (u16)(0U - 7U - distance);
        step = 8;
        facing = FALLS;
    }
    if (OBJ_NEGATIVE(distance + LOW_STEP + CELL(y) - OBJ_FEET(probe))) return 0;
    if (side == THUD_BOTTOM) {
        property = thud_obj_property(probe->foot, y);
        if (OBJ_IS_FLOOR(property)) return 0;
    }
    do {
        x = (u16)(x + step);
        property = thud_obj_property(x, y);
    } while (OBJ_IS_FLOOR(property) && x != CELL(probe->foot));
    shape = shape_at(x, y);
    return shape && (shape & FALLS) == facing;
}

/* Where the foot meets the ground after a step to column x. Returns the ground's property, or 0,
 * and sets *drop to the pixels that the box must go down to it. */
static u16 next_ground(const ObjProbe *probe, ThudSides side, u16 x, ThudBool grounded, u16 *drop)
{
    u16 y;
    u16 sunk; /* how far the feet are below the top of their row */
    u16 shape;
    u16 depth;
    u16 property;

    y = (u16)(OBJ_FEET(probe) - 1U);
    sunk = (u16)((y & 7U) + 1U);
    property = thud_obj_property(x, y);
    shape = CELL(x) == CELL(probe->foot) ? 0U : shape_at(probe->foot, y);
    if (shape && (shape & FALLS) == (side == THUD_LEFT ? FALLS : 0U)) {
        /* Off a slope's thick end, on to the next slope or the top of the hill. */
        *drop = (u16)(0U - sunk);
        if (thud_obj_slope_depth(x, (u16)(y - 8U)) == 8) return thud_obj_property(x, (u16)(y - 8U));
        if (OBJ_IS_FLOOR(property)) return property;
    }
    if (OBJ_IS_SLOPE(property)) {
        depth = thud_obj_slope_depth(x, y);
        *drop = (u16)(depth - sunk);
        if (depth <= sunk || (grounded && *drop == 1)) return property;
    } else if (grounded && sunk == 8 && thud_obj_slope_depth(x, (u16)(y + 1U)) == 1) {
        *drop = 1;
        return thud_obj_property(x, (u16)(y + 1U));
    }
    *drop = 0;
    return 0;
}

u16 thud_obj_walk(ObjProbe *probe, ThudSides side, u16 steps, u16 *ground)
{
    u16 way;
    u16 lead;
    u16 drop;
    u16 found;
    u16 stop;

    way = side == THUD_LEFT ? 0xFFFFU : 1U;
    for (; steps; steps--) {
        found = next_ground(probe, side, (u16)(probe->foot + way), *ground != 0, &drop);
        lead = (u16)(side == THUD_LEFT ? probe->left - 1U : probe->left + probe->width);
        probe->left = (u16)(probe->left + way);
        probe->foot = (u16)(probe->foot + way);
        if (drop == 1 && !(OBJ_FEET(probe) & 7U) &&
            thud_obj_read_line(probe, THUD_BOTTOM, OBJ_FEET(probe))) {
            drop = 0;
            found = 0;
        }
        stop = 0;
        if (OBJ_NEGATIVE(drop) && (u16)(0U - drop) > (probe->top & 7U))
            stop = thud_obj_read_line(probe, THUD_TOP, (u16)(probe->top + drop));
        probe->top = (u16)(probe->top + drop);
        if (!stop && (lead & 7U) == (side == THUD_LEFT ? 7U : 0U))
            stop = thud_obj_read_line(probe, side, lead);
        if (stop) {
            probe->left = (u16)(probe->left - way);
            probe->top = (u16)(probe->top - drop);
            return stop;
        }
        if (found) *ground = found;
    }
    return 0;
}

#endif
