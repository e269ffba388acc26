#ifndef THUD_CAMERA_FIT_H
#define THUD_CAMERA_FIT_H

#include "thud/camera.h"

/* Where a view may start so that it stays within, or else centres, an area that is `spare` pixels
 * larger than it. */
void thud_camera_fit(ThudS16 *min, ThudS16 *max, ThudS16 start, ThudS16 spare);

#endif
