/* Rays and line of sight against the map.
 *
 * A ray runs from the middle of one pixel to the middle of another, both included, and is stopped
 * by the first solid pixel that it touches, even at a corner. It is exact at any length. A one-way
 * cell stops it as it would a body: only on the way in through the closed face, or for a one-way
 * slope on the way through its surface from the open side. */
#ifndef THUD_RAY_H
#define THUD_RAY_H

#include "thud/map.h"

THUD_BEGIN_C

typedef struct ThudRayHit {
    ThudCell cell;  /* the cell that stopped the ray */
    ThudS16 x, y;   /* the pixel of it that the ray touched first */
    ThudSides side; /* as for a body: THUD_RIGHT if the ray came from the pixel to the left of x, y,
                       and so on. 0 if it started inside a solid */
} ThudRayHit;

/* Returns whether the ray from x0, y0 to x1, y1 is stopped, and if so fills `hit`, which may be
 * null. Cells in any of the zones `passes` do not stop it. Every coordinate is safe. A ray goes on
 * across a wrapping edge: hit->x and hit->y then lie beyond the map, and hit->cell inside it. */
ThudBool thud_ray(const ThudMap *map, ThudS16 x0, ThudS16 y0, ThudS16 x1, ThudS16 y1,
                  ThudZones passes, ThudRayHit *hit);

/* Whether nothing stops that ray. One-way cells aside, it is the same from either end. */
#define thud_line_of_sight(map, x0, y0, x1, y1, passes)                                            \
    (!thud_ray(map, x0, y0, x1, y1, passes, (ThudRayHit *)0))

THUD_END_C

#endif
