/* Rays on the SM83, for a byte a cell. thud_ray.c explains the axes. A step inside a cell costs
 * less here than a leap's arithmetic would, so assembly counts steps and C handles each new cell.
 * The state is static, which SDCC reaches fastest, so an interrupt handler must not cast rays. */
#include "thud_ray.h"

#if THUD_KERNEL_RAY
#include "thud_mover.h"
#include "thud_span.h"

typedef struct Axis {
    ThudU8 count; /* pixels to go until it is in the next cell; first, for the assembly */
    ThudU8 size;
    ThudSides side;
    ThudS16 cell, way;
    ThudS16 stride; /* bytes to the next cell */
    ThudU16 cells;  /* in the map, or 0 if they cannot be read directly */
} Axis;

static Axis major, minor;
static ThudBool steep, meets_corners;
static ThudU8 steps;
static ThudU16 rest; /* the remainder, less the run, so that adding the rise carries */
static ThudU16 rise, minus_run;
static ThudSides stopped;

static const ThudMap *the_map;
static const ThudU8 *stored;
static const ThudTrait *traits;
static ThudU16 kinds;
static ThudZones passed;
static ThudU8 shape;

#define ON_CORNER (meets_corners && rest == minus_run)

/* clang-format off */
static ThudBool glide(void) THUD_HOT __naked
{
    __asm
#include "thud_ray_glide.inc"
    __endasm;
}
/* clang-format on */

static ThudU8 shape_by_scan(void)
{
    if (steep) return thud_shape(the_map, minor.cell, major.cell, passed);
    return thud_shape(the_map, major.cell, minor.cell, passed);
}

static ThudU8 shape_here(void)
{
    const ThudU8 *trait;
    ThudU8 kind;

    if ((ThudU16)major.cell >= major.cells || (ThudU16)minor.cell >= minor.cells)
        return shape_by_scan();
    kind = *stored;
#if THUD_EDITS
    if (THUD_MAY_BE_EDITED(the_map, kind)) return shape_by_scan();
#endif
    if (kind >= kinds) return 0;
    if (!traits) return THUD_SOLID;
    trait = (const ThudU8 *)&traits[kind];
    if (trait[1] & passed) return 0;
    return trait[0];
}

/* Each moves into the next cell, and returns whether that stops the ray or is a slope. */
#define DEFINE_ENTER(name, axis)                                                                   \
    static ThudU8 name(void)                                                                       \
    {                                                                                              \
        axis.count = axis.size;                                                                    \
        axis.cell += axis.way;                                                                     \
        stored += axis.stride;                                                                     \
        stopped = axis.side;                                                                       \
        shape = shape_here();                                                                      \
        return shape & (stopped | THUD_ANY_SLOPE);                                                 \
    }
DEFINE_ENTER(enter_major, major)
DEFINE_ENTER(enter_minor, minor)

static ThudU8 enter(ThudBool down)
{
    return down == steep ? enter_major() : enter_minor();
}

static void leave(ThudBool down)
{
    Axis *axis;

    axis = down == steep ? &major : &minor;
    axis->count = 1;
    axis->cell -= axis->way;
    stored -= axis->stride;
}

static ThudU8 cross_corner(void)
{
    minor.count = 1;
    if (enter(0)) return 1;
    leave(0);
    if (enter(1) || enter(0)) return 1;
    leave(1);
    return enter(1);
}

static ThudBool follow(void)
{
    static ThudU16 left;
    static ThudU8 spare; /* steps from the ray's end to the next cell */

    spare = 0;
    for (left = 0U - minus_run; left;) {
        steps = major.count;
        if (left < steps) {
            spare = steps - (ThudU8)left;
            steps = (ThudU8)left;
        }
        left -= steps;
        while (steps && glide()) {
            major.count = steps + spare;
            if (major.count == 1 && ON_CORNER) break;
            if (enter_minor()) return 1;
            steps--;
        }
        if (spare) return 0;
        if (steps) {
            if (cross_corner()) return 1;
        } else if (enter_major()) {
            /* Through the corner of a pixel, it touched the cell before it rose. */
            if (rise && ON_CORNER) minor.count++;
            return 1;
        }
    }
    return 0;
}

/* `bytes` lie between its cells, and `back` is THUD_LEFT or THUD_TOP. */
#define AIM(axis, from, to, cell_size, first_cell, bytes, map_cells, back)                         \
    do {                                                                                           \
        axis.size = (cell_size);                                                                   \
        axis.cell = (first_cell);                                                                  \
        axis.cells = (map_cells);                                                                  \
        if ((to) < (from)) {                                                                       \
            axis.count = ((ThudU8)(from) & ((cell_size)-1)) + 1;                                   \
            axis.side = (back);                                                                    \
            axis.way = -1;                                                                         \
            axis.stride = -(ThudS16)(bytes);                                                       \
        } else {                                                                                   \
            axis.count = (cell_size) - ((ThudU8)(from) & ((cell_size)-1));                         \
            axis.side = (back) << 1;                                                               \
            axis.way = 1;                                                                          \
            axis.stride = (ThudS16)(bytes);                                                        \
        }                                                                                          \
    } while (0)
#define AIM_X(axis) AIM(axis, x0, x1, THUD_CELL_W, col, 1, the_map->level.cols, THUD_LEFT)
#define AIM_Y(axis) AIM(axis, y0, y1, THUD_CELL_H, row, stride, the_map->level.rows, THUD_TOP)

static ThudS16 pixel(const Axis *axis)
{
    return (ThudS16)((ThudU16)axis->cell * axis->size +
                     (axis->way < 0 ? axis->count - 1 : axis->size - axis->count));
}

static void report(ThudRayHit *hit)
{
    hit->x = pixel(steep ? &minor : &major);
    hit->y = pixel(steep ? &major : &minor);
    hit->side = stopped;
    thud_report_cell(the_map, THUD_COL(the_map, hit->x), THUD_ROW(the_map, hit->y), &hit->cell);
}

ThudBool thud_ray(const ThudMap *map, ThudS16 x0, ThudS16 y0, ThudS16 x1, ThudS16 y1,
                  ThudZones passes, ThudRayHit *hit)
{
    static ThudS16 col, row;
    static ThudU16 across, down, stride;

    the_map = map;
    passed = passes;
    traits = the_map->level.traits;
    kinds = the_map->level.kinds;
    stride = the_map->stride;
    col = THUD_COL(map, x0);
    row = THUD_ROW(map, y0);
    stored = (const ThudU8 *)the_map->level.cells + col;
    across = stride * (ThudU16)row;
    stored += across;

    across = THUD_DISTANCE(x0, x1);
    down = THUD_DISTANCE(y0, y1);
    steep = down > across;
    if (steep) {
        AIM_Y(major);
        AIM_X(minor);
        minus_run = 0U - down;
        rise = across;
    } else {
        AIM_X(major);
        AIM_Y(minor);
        minus_run = 0U - across;
        rise = down;
    }
    if (the_map->level.bands) major.cells = 0;
    rest = 0U - minus_run - rise;
    meets_corners = !((ThudU8)rest & 1);
    rest = (rest >> 1) + minus_run;

    stopped = 0;
    shape = shape_here();
    if ((ThudU8)(shape & (THUD_SOLID | THUD_ANY_SLOPE)) < THUD_SOLID && !follow()) return 0;
#if THUD_SLOPES
    if (shape & THUD_ANY_SLOPE) return thud_ray_c(map, x0, y0, x1, y1, passes, hit);
#endif
    if (hit) report(hit);
    return 1;
}

#endif
