/* The portable ray, under the name that it has beside a kernel. */
#ifndef THUD_PRIVATE_RAY_H
#define THUD_PRIVATE_RAY_H

#include "thud/ray.h"

#if THUD_KERNEL_RAY_CALLS_C
/* The portable ray, which a kernel hands any ray that meets a slope. */
ThudBool thud_ray_c(const ThudMap *map, ThudS16 x0, ThudS16 y0, ThudS16 x1, ThudS16 y1,
                    ThudZones passes, ThudRayHit *hit);
#endif

#endif
