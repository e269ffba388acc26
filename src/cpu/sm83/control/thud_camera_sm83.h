/* Field offsets for the kernels of the camera. */
#ifndef THUD_CAMERA_SM83_H
#define THUD_CAMERA_SM83_H

#include "thud/camera.h"
#include "thud_fields_sm83.h"

OFFSET(VIEW_W, ThudCamera, view.w);
OFFSET(DEAD_X, ThudCamera, dead_x);
OFFSET(SPEED, ThudCamera, speed);
OFFSET(MIN_X, ThudCamera, min_x);
OFFSET(MAX_X, ThudCamera, max_x);
FIRST_FIELD(ThudCamera, view.x);
FOLLOWS(ThudCamera, dead_y, dead_x);
FOLLOWS(ThudCamera, lead_x, dead_y);
FOLLOWS(ThudCamera, lead_y, lead_x);
FOLLOWS(ThudCamera, min_y, min_x);
FOLLOWS(ThudCamera, max_x, min_y);
FOLLOWS(ThudCamera, max_y, max_x);

#endif
