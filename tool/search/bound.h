/* Everywhere that the hero might be, whatever is pressed: what lies outside it is impossible.
 *
 * It floods the plots from each foothold that it comes to, as high and as far as a flight allows.
 * Lifts are everywhere on their paths at once. */
#ifndef TOOL_BOUND_H
#define TOOL_BOUND_H

#include "search/walker.h"

typedef struct Bound Bound;

/* Hears of each place to expect the hero in, by the middle of its feet. */
typedef void (*RestfulCall)(void *context, int room, int x, int y);

/* The walker is at the start, and is left there. Returns null if the plots do not fit, or the
 * start or a door puts the hero where they do not cover. */
Bound *bound_begin(Walker *walker, const Flight *flight, Arena *arena, RestfulCall call,
                   void *context);

/* Floods a little more. Returns its work in frames' worth, or 0 once it is complete. */
uint32_t bound_advance(Bound *bound);

/* Once it is complete. */
bool bound_touches(const Bound *bound, const Target *target);
bool bound_enters(const Bound *bound, int room);

#endif
