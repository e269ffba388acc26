/* The collision calls, and objUpdateXY(). */
#include "thud_obj.h"

#if !THUD_CPU_W65816

#define SET_PIXEL(position, pixel) ((position)[1] = (u8)(pixel), (position)[2] = (u8)((pixel) >> 8))
#define LEFT_OF(object) ((u16)(OBJ_PIXEL((object)->xpos) + (object)->xofs))
#define TOP_OF(object) ((u16)(OBJ_PIXEL((object)->ypos) + (object)->yofs))

#define TOP_DOWN 0
#define PLATFORM 1
#define SLOPES 2

/* The whole pixels that a velocity adds to a position with this fraction. */
static u16 pixels(s16 velocity, u16 fraction)
{
    u16 whole;

    whole = (u16)(((u16)velocity >> 8) + ((((u16)velocity & 0xFFU) + fraction) >> 8));
    return (u16)(velocity < 0 ? whole - 256U : whole);
}

/* Moves a velocity toward 0. Returns zero if it would have gone past. */
static ThudBool brake(s16 THUD_FAR *velocity, u16 friction)
{
    u16 speed;

    speed = (u16)(*velocity < 0 ? 0U - (u16)*velocity : (u16)*velocity);
    if (speed < friction) {
        *velocity = 0;
        return 0;
    }
    *velocity = (s16)(u16)(*velocity < 0 ? (u16)*velocity + friction : (u16)*velocity - friction);
    return 1;
}

/* Returns the property of the ground if the object is on it. */
static u16 fall(t_objs THUD_FAR *object, ObjProbe *probe, u16 mode)
{
    u16 faster;
    u16 reach;
    u16 floor;

    faster = (u16)object->yvel;
    if (mode != TOP_DOWN) {
        faster = (u16)(faster + thud_obj_gravity);
        if (faster > OBJ_FALL_CAP) faster = OBJ_FALL_CAP;
    }

    /* Arriving flush is landing, and gravity and the fraction may carry it further still. */
    reach = pixels((s16)faster, object->ypos[0]);
    if (reach <= (u16)object->yvel >> 8) reach = (u16)(((u16)object->yvel >> 8) + 1U);
    probe->last = object->tilesprop;
    floor = thud_obj_sweep(probe, THUD_BOTTOM, reach);
    if (floor) {
        probe->top = (u16)(probe->top + probe->gap);
        object->yvel = 0;
    }
    if (probe->hazard) {
        object->tilesprop = probe->hazard;
        object->action = probe->hazard == T_FIRES ? ACT_BURN : ACT_DIE;
        return 0;
    }
    object->tilesprop = probe->last;
    object->tilestand = floor;
    if (!floor && !((object->action & ACT_CLIMB) && probe->last)) object->yvel = (s16)faster;
    return floor;
}

static void rise(t_objs THUD_FAR *object, ObjProbe *probe, u16 mode)
{
    u16 sink;

    object->tilestand = 0;
    object->tileabove = thud_obj_sweep(probe, THUD_TOP, (u16)(0U - pixels(object->yvel, 0)));
    object->tilesprop = probe->last;
    if (object->tileabove) {
        probe->top = (u16)(probe->top - probe->gap);
        object->yvel = 0;
    }
    if (mode == TOP_DOWN) return;

    /* Gravity can turn it round at once, and that must not take it into a floor. */
    object->yvel = (s16)(object->yvel + (s16)thud_obj_gravity);
    if (object->yvel <= 0) return;
    sink = pixels(object->yvel, object->ypos[0]);
    if (sink && thud_obj_sweep(probe, THUD_BOTTOM, sink) && !OBJ_NEGATIVE(probe->gap)) {
        probe->top = (u16)(probe->top + probe->gap);
        object->yvel = 0;
    }
}

/* The probe is at the height where objUpdateXY() will leave the object, so no corner is cut. */
static void cross(t_objs THUD_FAR *object, ObjProbe *probe, ThudSides side, u16 ground)
{
    u16 reach;
    u16 steps;
    u16 wall;

    reach = pixels(object->xvel, 0);
    reach = (u16)(side == THUD_LEFT ? 0U - reach : reach + 1U);
    wall = 0;
    probe->gap = 0;
    if (probe->slopes) {
        steps = pixels(object->xvel, object->xpos[0]);
        if (side == THUD_LEFT) steps = (u16)(0U - steps);
        reach = (u16)(reach - steps);
        wall = thud_obj_walk(probe, side, steps, &ground);
        if (ground && object->yvel >= 0) {
            object->tilestand = ground;
            object->yvel = 0;
        }
    }
    if (!wall) wall = thud_obj_sweep(probe, side, reach);
    object->tilebprop = probe->last;
    if (!wall) return;
    reach = (u16)(probe->left + (side == THUD_LEFT ? 0U - probe->gap : probe->gap) - object->xofs);
    SET_PIXEL(object->xpos, reach);
    object->xvel = 0;
}

static void collide(u16 index, u16 mode)
{
    t_objs THUD_FAR *object;
    ObjProbe probe;
    u16 ground;
    u16 y;

    if ((index & 0xFFU) >= OB_MAX) return;
    object = &objbuffers[index & 0xFFU];
    thud_obj_current = object;
    probe.left = LEFT_OF(object);
    probe.top = TOP_OF(object);
    probe.width = object->width;
    probe.height = object->height;
    probe.slopes = mode == SLOPES;
    probe.hazard = 0;

    /* One right of the centre is where the original looks when an object is at rest. */
    probe.foot = (u16)(probe.left + (probe.width >> 1) + (probe.width > 2 ? 1U : 0U));
    if (mode == TOP_DOWN) {
        brake(&object->xvel, thud_obj_friction_1d);
        brake(&object->yvel, thud_obj_friction_1d);
    }

    object->tileabove = 0;
    ground = 0;
    if (object->yvel < 0)
        rise(object, &probe, mode);
    else
        ground = fall(object, &probe, mode);

    probe.top = (u16)(probe.top + pixels(object->yvel, object->ypos[0]));
    if (object->xvel > 0) {
        if (mode == TOP_DOWN || brake(&object->xvel, thud_obj_friction))
            cross(object, &probe, THUD_RIGHT, ground);
    } else if (object->xvel < 0) {
        if (mode != TOP_DOWN) brake(&object->xvel, thud_obj_friction);
        if (object->xvel) cross(object, &probe, THUD_LEFT, ground);
    }
    y = (u16)(probe.top - pixels(object->yvel, object->ypos[0]) - object->yofs);
    SET_PIXEL(object->ypos, y);
}

void objCollidMap(u16 objindex)
{
    collide(objindex, PLATFORM);
}

void objCollidMapWithSlopes(u16 objindex)
{
    collide(objindex, SLOPES);
}

void objCollidMap1D(u16 objindex)
{
    collide(objindex, TOP_DOWN);
}

static void advance(u8 THUD_FAR *position, s16 velocity)
{
    u16 pixel;

    pixel = (u16)(OBJ_PIXEL(position) + pixels(velocity, position[0]));
    position[0] = (u8)((u16)position[0] + (u16)velocity);
    SET_PIXEL(position, pixel);
}

void objUpdateXY(u16 objindex)
{
    if ((objindex & 0xFFU) >= OB_MAX) return;
    thud_obj_current = &objbuffers[objindex & 0xFFU];
    advance(thud_obj_current->xpos, thud_obj_current->xvel);
    advance(thud_obj_current->ypos, thud_obj_current->yvel);
}

/* As in the original, the first object's negative edge is taken as 0. */
static ThudBool spans_touch(u16 first, u16 first_size, u16 second, u16 second_size)
{
    if (OBJ_NEGATIVE(first)) first = 0;
    return (u16)(second + second_size - first) <= (u16)(first_size + second_size);
}

u16 objCollidObj(u16 idx1, u16 idx2)
{
    t_objs THUD_FAR *first;
    t_objs THUD_FAR *second;

    if ((idx1 & 0xFFU) >= OB_MAX || (idx2 & 0xFFU) >= OB_MAX) return 0;
    first = &objbuffers[idx1 & 0xFFU];
    second = &objbuffers[idx2 & 0xFFU];
    return !OBJ_NEGATIVE(LEFT_OF(second)) &&
           spans_touch(LEFT_OF(first), first->width, LEFT_OF(second), second->width) &&
           spans_touch(TOP_OF(first), first->height, TOP_OF(second), second->height);
}

#endif
