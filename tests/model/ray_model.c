#include "model/ray_model.h"

#include <stdint.h>
#include <stdlib.h>

typedef struct Trace {
    const ThudMap *map;
    ThudZones passes;
    ModelRayHit *hit;
} Trace;

/* The shape at a pixel if it is a slope, or else 0. */
static int slope_at(const Trace *trace, int x, int y)
{
    const ThudMap *map = trace->map;
    const ThudTrait trait =
        thud_cell_trait(map, thud_col_at(map, (ThudS16)x), thud_row_at(map, (ThudS16)y));
    return THUD_TRAIT_SLOPE(trait) && !(THUD_TRAIT_ZONES(trait) & trace->passes) ? trait & 255 : 0;
}

static bool behind_surface(const Trace *trace, int slope, int x, int y)
{
    const int w = trace->map->level.cell_w, h = trace->map->level.cell_h;
    const int size = slope & THUD_SLOPE_HIGH;
    const int across =
        ((slope & THUD_SLOPE_LEFT ? ~x : x) & (w - 1)) + (size == THUD_SLOPE_HIGH) * w;
    const int down = (slope & THUD_SLOPE_CEILING ? ~y : y) & (h - 1);
    return down >= h - across * h / (size == THUD_SLOPE_FULL ? w : 2 * w);
}

/* Whether a step from the open part of a slope goes through a one-way slope's surface. */
static bool crosses_surface(const Trace *trace, int from_x, int from_y, bool new_cell)
{
    const ModelRayHit step = *trace->hit;
    const int from = slope_at(trace, from_x, from_y), to = slope_at(trace, step.x, step.y);

    if (!from || behind_surface(trace, from, from_x, from_y)) return false;
    if (new_cell && (from & THUD_SLOPE_ONE_WAY) &&
        step.side == (from & THUD_SLOPE_CEILING ? THUD_TOP : THUD_BOTTOM)) {
        *trace->hit = (ModelRayHit){from_x, from_y, step.side};
        return true;
    }
    const bool by_thin_end = step.side == (to & THUD_SLOPE_LEFT ? THUD_LEFT : THUD_RIGHT);
    return (to & THUD_SLOPE_ONE_WAY) && !((from ^ to) & THUD_SLOPE_CEILING) &&
           (!new_cell || by_thin_end) && behind_surface(trace, to, step.x, step.y);
}

/* Whether the ray is stopped on its way from one pixel into the next, at x, y. */
static bool stopped(const Trace *trace, int from_x, int from_y, int x, int y)
{
    const ThudMap *map = trace->map;
    const ThudRect pixel = {(ThudS16)x, (ThudS16)y, 1, 1};
    const ThudS16 col = thud_col_at(map, pixel.x), row = thud_row_at(map, pixel.y);
    const ThudTrait trait = thud_cell_trait(map, col, row);
    const bool new_cell =
        col != thud_col_at(map, (ThudS16)from_x) || row != thud_row_at(map, (ThudS16)from_y);
    ThudSides side = 0;

    if (x != from_x) side = x < from_x ? THUD_LEFT : THUD_RIGHT;
    if (y != from_y) side = y < from_y ? THUD_TOP : THUD_BOTTOM;
    *trace->hit = (ModelRayHit){x, y, side};
    if (new_cell && !THUD_TRAIT_SLOPE(trait) && !(THUD_TRAIT_ZONES(trait) & trace->passes) &&
        (THUD_TRAIT_SIDES(trait) & side))
        return true;
    return thud_area_solid(map, &pixel, trace->passes) ||
           crosses_surface(trace, from_x, from_y, new_cell);
}

bool model_ray(const ThudMap *map, int x0, int y0, int x1, int y1, ThudZones passes,
               ModelRayHit *hit)
{
    const Trace trace = {map, passes, hit};
    const int64_t across = abs(x1 - x0), down = abs(y1 - y0);
    const int way_x = x1 < x0 ? -1 : 1, way_y = y1 < y0 ? -1 : 1;
    int x = x0, y = y0;

    if (stopped(&trace, x, y, x, y)) return true;
    while (x != x1 || y != y1) {
        /* When it leaves this column and this row, in units of 1 / (2 * across * down). */
        const int64_t leaves_column = (2 * (int64_t)abs(x - x0) + 1) * down;
        const int64_t leaves_row = (2 * (int64_t)abs(y - y0) + 1) * across;
        const int next_x = leaves_column <= leaves_row ? x + way_x : x;
        const int next_y = leaves_row <= leaves_column ? y + way_y : y;

        if (next_x != x && stopped(&trace, x, y, next_x, y)) return true;
        if (next_y != y && stopped(&trace, x, y, x, next_y)) return true;
        if (next_x != x && next_y != y &&
            (stopped(&trace, x, next_y, next_x, next_y) ||
             stopped(&trace, next_x, y, next_x, next_y)))
            return true;
        x = next_x;
        y = next_y;
    }
    return false;
}
