/* What a kind of cell feels like underfoot: ice, mud, belts and springs. docs/moves.md has the
 * rules. */
#ifndef THUD_SURFACES_H
#define THUD_SURFACES_H

#include "thud/fixed.h"
#include "thud/traits.h"

THUD_BEGIN_C

#define THUD_SURFACE_WHOLE 16 /* the grip and the pace of plain ground */

/* Flags. */
#define THUD_SURFACE_SLICK 1 /* as a wall, it allows no wall jump and no slide */

/* Speeds are pixels a frame, at most 16 either way. */
typedef struct ThudSurface {
    ThudKind kind;
    ThudU8 grip;            /* 0 to 16: sixteenths of the hero's acceleration and friction */
    ThudU8 pace;            /* 0 to 16: sixteenths of its top speed */
    ThudFix belt_x, belt_y; /* carries what stands on it; belt_y is for top-down games */
    ThudFix spring;         /* throws the platformer's hero up at this speed, or 0 */
    ThudU8 flags;
} ThudSurface;

/* Initialisers: any surface, and those that do one thing. */
#define THUD_SURFACE(kind, grip, pace, belt_x, belt_y, spring, flags)                              \
    {                                                                                              \
        (kind), (grip), (pace), (belt_x), (belt_y), (spring), (flags)                              \
    }
#define THUD_SURFACE_GRIP(kind, grip, pace) THUD_SURFACE(kind, grip, pace, 0, 0, 0, 0)
#define THUD_SURFACE_BELT(kind, x, y)                                                              \
    THUD_SURFACE(kind, THUD_SURFACE_WHOLE, THUD_SURFACE_WHOLE, x, y, 0, 0)
#define THUD_SURFACE_SPRING(kind, speed)                                                           \
    THUD_SURFACE(kind, THUD_SURFACE_WHOLE, THUD_SURFACE_WHOLE, 0, 0, speed, 0)

/* A table is an array of surfaces that ends with this. Of two with one kind, the first counts. */
#define THUD_SURFACES_END THUD_SURFACE_BELT(THUD_KIND_OUTSIDE, 0, 0)

/* The surfaces of the standard kinds, as a list that a game's own table can include. */
#define THUD_ICE_GRIP 2
#define THUD_CONVEYOR_SPEED (THUD_FIX_ONE / 2)
#define THUD_STANDARD_SURFACES                                                                     \
    THUD_SURFACE(THUD_KIND_ICE, THUD_ICE_GRIP, THUD_SURFACE_WHOLE, 0, 0, 0, THUD_SURFACE_SLICK),   \
        THUD_SURFACE_BELT(THUD_KIND_CONVEYOR_LEFT, -THUD_CONVEYOR_SPEED, 0),                       \
        THUD_SURFACE_BELT(THUD_KIND_CONVEYOR_RIGHT, THUD_CONVEYOR_SPEED, 0)

/* A kind's surface in a table, or null if the kind is plain. A null table is the standard one. */
const ThudSurface THUD_ROM *thud_surface_of(const ThudSurface THUD_ROM *table, ThudKind kind);

THUD_END_C

#endif
