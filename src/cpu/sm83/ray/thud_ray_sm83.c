/* Rays in SM83 assembly. thud_ray.c explains the axes. A step inside a cell costs less here than a
 * leap's arithmetic would, so the ray glides over every pixel.
 *
 *   thud_ray.inc         aiming, following and reporting
 *   thud_ray_enter.inc   one pixel along one axis */
#include "thud/ray.h"
#include "thud_map_sm83.h"

#if THUD_KERNEL_RAY

/* The assembly walks through these in order. */
typedef struct Axis {
    ThudU8 room; /* pixels between it and the far end of its cell */
    ThudU8 flip; /* turns that into its place in the cell; 0 if it goes left or up */
    ThudSides side;
    ThudS16 cell;
} Axis;

static Axis x, y;
static struct {
    ThudU16 left; /* steps */
    ThudU16 rise;
    ThudU16 rest; /* the remainder, less the run, so that adding the rise carries */
    ThudU16 minus_run;
    ThudBool misses_corners;
    Axis *major, *minor;
} line;
static struct {
    const ThudU16 *map_cols;
    ThudZones passes;
} scene;

#if THUD_SLOPES
/* The cell that the ray is in, and 255 if it is behind that slope's surface. */
static struct {
    ThudU8 shape, behind;
} here, beside;
#endif

#define HIT_FIELD(name, field) static __at(__builtin_offsetof(ThudRayHit, field)) char name
HIT_FIELD(HIT_X, x);
HIT_FIELD(HIT_Y, y);
HIT_FIELD(HIT_SIDE, side);
HIT_FIELD(HIT_CELL, cell);

/* clang-format off */
ThudBool thud_ray(const ThudMap *map, ThudS16 x0, ThudS16 y0, ThudS16 x1, ThudS16 y1,
                  ThudZones passes, ThudRayHit *hit) __naked
{
    (void)map;
    (void)x0;
    (void)y0;
    (void)x1;
    (void)y1;
    (void)passes;
    (void)hit;
    __asm
#include "thud_map_macros.inc"
#include "thud_ray.inc"
#include "thud_ray_enter.inc"
    __endasm;
}
/* clang-format on */

#endif
