#include "thud_camera_fit.h"
#include "thud_memory.h"

#if !THUD_KERNEL_CAMERA_INIT

void thud_camera_init(ThudCamera *camera, const ThudMap *map, ThudU16 w, ThudU16 h)
{
    THUD_ASSERT(w >= 1 && w <= 2047 && h >= 1 && h <= 2047, "a view is 1 to 2,047 px a side");
    thud_zero(camera, sizeof *camera);
    camera->view.w = w;
    camera->view.h = h;
    camera->dead_x = (ThudU8)(w >> 3);
    camera->dead_y = (ThudU8)(h >> 3);
    thud_camera_fit(&camera->min_x, &camera->max_x, 0, (ThudS16)(map->width - w));
    thud_camera_fit(&camera->min_y, &camera->max_y, 0, (ThudS16)(map->height - h));
    camera->view.x = camera->min_x;
    camera->view.y = camera->min_y;
}

#endif
