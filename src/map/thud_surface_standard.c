#include "thud_surface.h"

const ThudSurface thud_standard_surfaces[] = {THUD_STANDARD_SURFACES, THUD_SURFACES_END};
