/* What the users of surfaces share. */
#ifndef THUD_SURFACE_H
#define THUD_SURFACE_H

#include "thud/surfaces.h"

extern const ThudSurface thud_standard_surfaces[];

/* A speed or a rate, 0 or more, times a grip or a pace, rounded down. */
ThudFix thud_surface_scale(ThudFix value, ThudU8 sixteenths);

#endif
