#include "thud_camera_fit.h"

void thud_camera_bound(ThudCamera *camera, const ThudRect THUD_FAR *area)
{
    thud_camera_fit(&camera->min_x, &camera->max_x, area->x, (ThudS16)(area->w - camera->view.w));
    thud_camera_fit(&camera->min_y, &camera->max_y, area->y, (ThudS16)(area->h - camera->view.h));
}
