#include "thud/camera.h"

static ThudS16 clamp(ThudS16 value, ThudS16 min, ThudS16 max)
{
    if (value < min) return min;
    return value > max ? max : value;
}

void thud_camera_place(ThudCamera *camera, ThudS16 x, ThudS16 y)
{
    camera->view.x = clamp(x, camera->min_x, camera->max_x);
    camera->view.y = clamp(y, camera->min_y, camera->max_y);
}
