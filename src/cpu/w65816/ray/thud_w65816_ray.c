/* thud_ray() on the 65816. The assembly follows the ray, unless it meets a slope or cannot read
 * the map. */
#include "thud_mover.h"
#include "thud_ray.h"

#if THUD_W65816_LAYERS

typedef struct Trace {
    ThudS16 x, y; /* in: the start; out: the pixel that stopped it */
    ThudS16 to_x, to_y;
    ThudU16 passes;
    ThudU16 side; /* out */
} Trace;

enum { CLEAR, STOPPED, UNKNOWN };

ThudU8 thud_w65816_trace(const ThudMap *map, Trace *trace);

ThudBool thud_ray(const ThudMap *map, ThudS16 x0, ThudS16 y0, ThudS16 x1, ThudS16 y1,
                  ThudZones passes, ThudRayHit *hit)
{
    Trace trace;
    ThudU8 result;

    trace.x = x0;
    trace.y = y0;
    trace.to_x = x1;
    trace.to_y = y1;
    trace.passes = passes;
    result = thud_w65816_trace(map, &trace);
    if (result == UNKNOWN) return thud_ray_c(map, x0, y0, x1, y1, passes, hit);
    if (result == CLEAR) return 0;
    if (hit) {
        thud_report_cell(map, THUD_COL(map, trace.x), THUD_ROW(map, trace.y), &hit->cell);
        hit->x = trace.x;
        hit->y = trace.y;
        hit->side = (ThudSides)trace.side;
    }
    return 1;
}

#endif
