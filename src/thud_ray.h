/* Which ray a build gets. */
#ifndef THUD_PRIVATE_RAY_H
#define THUD_PRIVATE_RAY_H

#include "thud/ray.h"

#if THUD_CPU_SM83 && THUD_CELL_W != 0 && THUD_LAYOUT == THUD_LAYOUT_BYTES
#define THUD_RAY_KERNEL 1
#else
#define THUD_RAY_KERNEL 0
#endif

#if THUD_RAY_KERNEL || THUD_W65816_LAYERS
/* The portable ray, which a kernel hands any ray that meets a slope. */
ThudBool thud_ray_c(const ThudMap *map, ThudS16 x0, ThudS16 y0, ThudS16 x1, ThudS16 y1,
                    ThudZones passes, ThudRayHit *hit);
#endif

#endif
