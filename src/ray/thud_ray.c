/* Rays. The axis on which a ray goes further is its major one. Each step is one pixel along that,
 * after at most one along the minor axis; a remainder says which, as in Bresenham's lines. Where
 * nothing can stop it, the ray leaps to the last pixel of the cell that it is in. */
#include "thud_ray.h"

#include "thud_mover.h"

#if !THUD_KERNEL_RAY

#if THUD_KERNEL_RAY_CALLS_C
#define thud_ray thud_ray_c
#endif

typedef struct Axis {
    ThudS16 at;     /* pixel */
    ThudS16 way;    /* 1 or -1 */
    ThudU16 length; /* of the whole ray, in steps */
    ThudU16 mask;   /* a cell's size, less one */
    ThudSides side;
} Axis;

/* Some steps: they go `pixels` and rest / major->length along the minor axis. */
typedef struct Rise {
    ThudU16 pixels, rest;
} Rise;

typedef struct Ray {
    Axis x, y;
    Axis *major;
    Axis *minor;
    const ThudMap *map;
    ThudS16 col, row; /* the cell that was read last, and its shape */
    ThudU8 shape;
    ThudZones passes;
    ThudSides stopped; /* the side of the step that was blocked */
} Ray;

#define MOVE(axis) ((axis)->at = (ThudS16)((ThudU16)(axis)->at + (ThudU16)(axis)->way))
#define MOVE_BACK(axis) ((axis)->at = (ThudS16)((ThudU16)(axis)->at - (ThudU16)(axis)->way))

/* Pixels between it and the far end of its cell. */
#define ROOM(axis)                                                                                 \
    ((ThudU16)(((axis)->way < 0 ? (ThudU16)(axis)->at : (ThudU16) ~(axis)->at) & (axis)->mask))

static void aim(Axis *axis, ThudS16 from, ThudS16 to, ThudU16 cell_size, ThudSides back)
{
    axis->at = from;
    axis->mask = (ThudU16)(cell_size - 1U);
    if (to < from) {
        axis->way = -1;
        axis->length = (ThudU16)((ThudU16)from - (ThudU16)to);
        axis->side = back;
    } else {
        axis->way = 1;
        axis->length = (ThudU16)((ThudU16)to - (ThudU16)from);
        axis->side = (ThudSides)(back << 1);
    }
}

static void jump(Axis *axis, ThudU16 pixels)
{
    axis->at = (ThudS16)(axis->way < 0 ? (ThudU16)axis->at - pixels : (ThudU16)axis->at + pixels);
}

/* The shape of the cell that the ray is in. */
static ThudU8 shape_here(Ray *ray)
{
    ThudS16 col, row;

    col = THUD_COL(ray->map, ray->x.at);
    row = THUD_ROW(ray->map, ray->y.at);
    if (col != ray->col || row != ray->row) {
        ray->col = col;
        ray->row = row;
        ray->shape = thud_shape(ray->map, col, row, ray->passes);
    }
    return ray->shape;
}

/* Whether the pixel that the ray is on is solid, or its cell stops one of `sides`. */
static ThudBool blocked_here(Ray *ray, ThudSides sides)
{
    ThudU8 shape;

    shape = shape_here(ray);
#if THUD_SLOPES
    if (shape & THUD_ANY_SLOPE)
        return (ThudBool)(!(shape & THUD_SLOPE_ONE_WAY) &&
                          thud_slope_solid(ray->map, shape, ray->x.at, ray->y.at));
#endif
    if (shape == THUD_SOLID) return 1;
    return (ThudBool)(shape & sides);
}

#if THUD_SLOPES
/* Whether the step just made, from a slope of shape `from`, crossed a one-way slope's surface from
 * its open side. `face` is the step's side if it changed cell. At the thin end, where the surface
 * is the cell's base, the ray is put back inside the cell. */
static ThudBool crosses_surface(Ray *ray, Axis *axis, ThudU8 from, ThudSides face)
{
    ThudBool was_behind;
    ThudU8 to;

    to = ray->shape;
    MOVE_BACK(axis);
    was_behind = thud_slope_solid(ray->map, from, ray->x.at, ray->y.at);
    if (!was_behind && (from & THUD_SLOPE_ONE_WAY) &&
        face == (from & THUD_SLOPE_CEILING ? THUD_TOP : THUD_BOTTOM))
        return shape_here(ray);
    MOVE(axis);
    if (!THUD_IS_ONE_WAY_SLOPE(to) || was_behind || ((from ^ to) & THUD_SLOPE_CEILING)) return 0;
    if (face && face != (to & THUD_SLOPE_LEFT ? THUD_LEFT : THUD_RIGHT)) return 0;
    return thud_slope_solid(ray->map, to, ray->x.at, ray->y.at);
}
#endif

/* Moves a pixel along one axis, and returns whether that stops the ray. ray->shape must be that of
 * the cell that it is in. */
static ThudBool enter(Ray *ray, Axis *axis)
{
    ThudSides face;
#if THUD_SLOPES
    ThudU8 from;

    from = ray->shape;
#endif
    face = 0;
    if (!ROOM(axis)) face = axis->side;
    MOVE(axis);
    ray->stopped = axis->side;
    if (blocked_here(ray, face)) return 1;
#if THUD_SLOPES
    if ((from & THUD_ANY_SLOPE) && ((from | ray->shape) & THUD_SLOPE_ONE_WAY) != 0)
        return crosses_surface(ray, axis, from, face);
#endif
    return 0;
}

static void step_back(Ray *ray, Axis *axis)
{
    MOVE_BACK(axis);
    shape_here(ray);
}

/* Passes exactly through a corner, touching the pixels on both sides of it. */
static ThudBool cross_corner(Ray *ray)
{
    if (enter(ray, &ray->x)) return 1;
    step_back(ray, &ray->x);
    if (enter(ray, &ray->y) || enter(ray, &ray->x)) return 1;
    step_back(ray, &ray->y);
    return enter(ray, &ray->y);
}

/* Adds a remainder, which is at most `whole`, without ever needing a 17th bit. */
static void add_rest(Rise *rise, ThudU16 rest, ThudU16 whole)
{
    whole = (ThudU16)(whole - rest);
    if (rise->rest >= whole) {
        rise->rest = (ThudU16)(rise->rest - whole);
        rise->pixels = (ThudU16)(rise->pixels + 1U);
    } else {
        rise->rest = (ThudU16)(rise->rest + rest);
    }
}

/* The rise of 1 to 127 steps, by doubling. */
static void measure(const Ray *ray, ThudU8 steps, Rise *rise)
{
    ThudU8 bit;

    rise->pixels = 0;
    rise->rest = 0;
    bit = 64;
    while (bit > steps) bit = (ThudU8)(bit >> 1);
    for (;;) {
        if (steps & bit) add_rest(rise, ray->minor->length, ray->major->length);
        bit = (ThudU8)(bit >> 1);
        if (!bit) return;
        rise->pixels = (ThudU16)(rise->pixels << 1);
        add_rest(rise, rise->rest, ray->major->length);
    }
}

/* Makes steps that stay in one line of cells and rise by `pixels`, if nothing there could stop
 * them. Returns whether it did. */
static ThudBool leap(Ray *ray, ThudU8 steps, ThudU16 pixels)
{
    Axis *minor;
    ThudS16 start;
    ThudU16 room;

#if THUD_SLOPES
    if (shape_here(ray) & THUD_ANY_SLOPE) return 0;
#else
    shape_here(ray);
#endif
    minor = ray->minor;
    start = minor->at;
    for (room = ROOM(minor); pixels > room; room = minor->mask) {
        room++;
        jump(minor, room);
        pixels = (ThudU16)(pixels - room);
        if (shape_here(ray) & (minor->side | THUD_ANY_SLOPE)) {
            minor->at = start;
            shape_here(ray);
            return 0;
        }
    }
    jump(minor, pixels);
    jump(ray->major, steps);
    return 1;
}

/* Returns whether the ray was stopped, and then leaves it on the pixel that did so. */
static ThudBool follow(Ray *ray)
{
    Rise here; /* since the last pixel, counted up to the middle of the next step */
    Rise whole_cell, part, after;
    ThudU16 run, rise, left;
    ThudU8 room, walking;
    ThudBool meets_corners;

    run = ray->major->length;
    rise = ray->minor->length;
    if (!run) return 0;
    measure(ray, (ThudU8)ray->major->mask, &whole_cell);

    /* The ray starts half a pixel in, less half a step: `here` is what the step before the first
     * would have left. If that is not whole, the ray never lands on a corner. */
    here.rest = (ThudU16)((ThudU16)(run - rise) >> 1);
    meets_corners = (ThudBool)(((run ^ rise) & 1U) ^ 1U);
    walking = 0;
    for (left = run; left;) {
        room = (ThudU8)ROOM(ray->major);
        if (room > left) room = (ThudU8)left;
        if (room && !walking) {
            part.pixels = whole_cell.pixels;
            part.rest = whole_cell.rest;
            if (room != ray->major->mask) measure(ray, room, &part);
            after.pixels = part.pixels;
            after.rest = here.rest;
            add_rest(&after, part.rest, run);
            if (leap(ray, room, after.pixels)) {
                here.rest = after.rest;
                left = (ThudU16)(left - room);
                continue;
            }
        }
        walking = room;
        left--;
        here.pixels = 0;
        add_rest(&here, rise, run);
        if (here.pixels && !here.rest && meets_corners) {
            if (cross_corner(ray)) return 1;
        } else if ((here.pixels && enter(ray, ray->minor)) || enter(ray, ray->major)) {
            return 1;
        }
    }
    return 0;
}

ThudBool thud_ray(const ThudMap *map, ThudS16 x0, ThudS16 y0, ThudS16 x1, ThudS16 y1,
                  ThudZones passes, ThudRayHit *hit)
{
    Ray ray;

    aim(&ray.x, x0, x1, THUD_SIZE_X(map), THUD_LEFT);
    aim(&ray.y, y0, y1, THUD_SIZE_Y(map), THUD_TOP);
    ray.major = &ray.x;
    ray.minor = &ray.y;
    if (ray.y.length > ray.x.length) {
        ray.major = &ray.y;
        ray.minor = &ray.x;
    }
    ray.map = map;
    ray.col = 32767; /* no pixel is in it */
    ray.row = 0;
    ray.passes = passes;
    ray.stopped = 0;
    if (!blocked_here(&ray, 0) && !follow(&ray)) return 0;
    if (hit) {
        thud_report_cell(map, ray.col, ray.row, &hit->cell);
        hit->x = ray.x.at;
        hit->y = ray.y.at;
        hit->side = ray.stopped;
    }
    return 1;
}

#endif
