/* Finds a hero somewhere to start. Each moves the body, and returns whether there was room. */
#ifndef START_H
#define START_H

#include <stdbool.h>

#include "thud/thud.h"

/* With the box's top-left pixel at x, y, or in the nearest free place. */
bool start_near(ThudBody *body, const ThudMap *map, int x, int y);

/* In the leftmost safe place, with a floor and room to move if the level has them. */
bool start_anywhere(ThudBody *body, const ThudMap *map);

#endif
