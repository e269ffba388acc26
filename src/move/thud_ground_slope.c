#include "thud_mover.h"

ThudU8 thud_ground_slope(const ThudBody THUD_FAR *body, const ThudMap *map)
{
#if THUD_SLOPES
    ThudCell ground;
    ThudU8 shape;

    if (thud_ground_kind(body, map, &ground) == THUD_KIND_NONE) return 0;
    shape = thud_shape(map, ground.col, ground.row, 0);
    /* A ceiling slope's top is flat. */
    if (THUD_IS_FLOOR_SLOPE(shape)) return THUD_TRAIT_SLOPE(shape);
#else
    (void)body;
    (void)map;
#endif
    return 0;
}
