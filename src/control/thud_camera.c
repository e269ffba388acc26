#include "thud/camera.h"
#include "thud_memory.h"

/* Where a view may start so that it stays within, or else centres, an area. */
static void fit(ThudS16 *min, ThudS16 *max, ThudS16 start, ThudS16 spare)
{
    if (spare < 0) {
        start = (ThudS16)(start - (ThudS16)((ThudU16)-spare >> 1));
        spare = 0;
    }
    *min = start;
    *max = (ThudS16)(start + spare);
}

void thud_camera_bound(ThudCamera *camera, const ThudRect THUD_FAR *area)
{
    fit(&camera->min_x, &camera->max_x, area->x, (ThudS16)(area->w - camera->view.w));
    fit(&camera->min_y, &camera->max_y, area->y, (ThudS16)(area->h - camera->view.h));
}

void thud_camera_init(ThudCamera *camera, const ThudMap *map, ThudU16 w, ThudU16 h)
{
    ThudRect whole_map;

    THUD_ASSERT(w >= 1 && w <= 2047 && h >= 1 && h <= 2047, "a view is 1 to 2,047 px a side");
    thud_zero(camera, sizeof *camera);
    camera->view.w = w;
    camera->view.h = h;
    camera->dead_x = (ThudU8)(w >> 3);
    camera->dead_y = (ThudU8)(h >> 3);
    whole_map.x = whole_map.y = 0;
    whole_map.w = map->width;
    whole_map.h = map->height;
    thud_camera_bound(camera, &whole_map);
    camera->view.x = camera->min_x;
    camera->view.y = camera->min_y;
}
