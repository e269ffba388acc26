/* Places on a map that wraps, where each has an image in every lap. */
#ifndef THUD_LAPS_H
#define THUD_LAPS_H

#include "thud/map.h"

#define THUD_LONGEST_LAP 20000 /* so that a lap and a half is still a coordinate */

/* A map's size on an axis that wraps, and otherwise 0. */
#define THUD_PERIOD_X(map)                                                                         \
    ((ThudU16)((map)->level.wrapping_edges & (THUD_LEFT | THUD_RIGHT) ? (map)->width : 0))
#define THUD_PERIOD_Y(map)                                                                         \
    ((ThudU16)((map)->level.wrapping_edges & (THUD_TOP | THUD_BOTTOM) ? (map)->height : 0))

/* The whole laps, in pixels, that bring `from` nearest to `to`. A period of 0 gives 0. */
ThudU16 thud_laps_toward(ThudU16 from, ThudU16 to, ThudU16 period);

#endif
