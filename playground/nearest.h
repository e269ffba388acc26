/* The free place that a click means. */
#ifndef NEAREST_H
#define NEAREST_H

#include <stdbool.h>

#include "thud/thud.h"

/* Moves the body to the free place inside the map that is nearest to x, y. It looks at most `reach`
 * pixels from the nearest place inside the map, and returns whether it found one. */
bool place_nearest(ThudBody *body, const ThudMap *map, int x, int y, int reach);

#endif
