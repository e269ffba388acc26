/* What the users of belts share. */
#ifndef THUD_BELT_H
#define THUD_BELT_H

#include "thud/belts.h"
#include "thud_mover.h"

/* The whole pixels that a belt of that speed moves in one frame of a clock. */
ThudS16 thud_belt_pixels(ThudFix speed, ThudU8 clock);

/* The surface under the middle of a box, which is its floor in a top-down game; or null. */
const ThudSurface THUD_ROM *thud_floor_surface(const ThudSurface THUD_ROM *table,
                                               const ThudBox THUD_FAR *box, const ThudMap *map);

/* The surface that a body stands on in a side view, or null. */
#define THUD_GROUND_SURFACE(table, body, map)                                                      \
    thud_surface_of(table, thud_ground_kind(body, map, (ThudCell *)0))

typedef struct ThudBeltMove {
    ThudS16 dx, dy;
} ThudBeltMove;

/* Sets `move` for a surface, which may be null. Returns zero if it moves nothing this frame. */
ThudBool thud_belt_move(ThudBeltMove *move, const ThudSurface THUD_ROM *surface, ThudU8 clock);

/* The same for whichever belt carries a body, in a game of either view. */
ThudBool thud_belt_under(ThudBeltMove *move, const ThudBody THUD_FAR *body, const ThudMap *map,
                         const ThudSurface THUD_ROM *table, ThudU8 clock);

#endif
