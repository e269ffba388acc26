#include "thud_camera.h"

void thud_camera_centre(ThudCamera *camera, const ThudBox THUD_FAR *target)
{
    thud_camera_place(camera, THUD_CENTRED_X(camera, target), THUD_CENTRED_Y(camera, target));
}
