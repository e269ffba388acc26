#include "thud/camera.h"

static ThudS16 clamp(ThudS16 value, ThudS16 low, ThudS16 high)
{
    if (value < low) return low;
    return value > high ? high : value;
}

void thud_camera_place(ThudCamera *camera, ThudS16 x, ThudS16 y)
{
    camera->view.x = clamp(x, camera->range_x[0], camera->range_x[1]);
    camera->view.y = clamp(y, camera->range_y[0], camera->range_y[1]);
}

/* Where a view may start so that it stays within, or else centres, an area. */
static void fit(ThudS16 *range, ThudS16 start, ThudU16 area, ThudU16 view)
{
    if (area >= view) {
        range[0] = start;
        range[1] = (ThudS16)(start + (ThudS16)(area - view));
    } else {
        range[0] = range[1] = (ThudS16)(start - (ThudS16)((ThudU16)(view - area) >> 1));
    }
}

void thud_camera_bound(ThudCamera *camera, const ThudRect THUD_FAR *area)
{
    fit(camera->range_x, area->x, area->w, camera->view.w);
    fit(camera->range_y, area->y, area->h, camera->view.h);
}

void thud_camera_init(ThudCamera *camera, const ThudMap *map, ThudU16 w, ThudU16 h)
{
    THUD_ASSERT(w >= 1 && w <= 2047 && h >= 1 && h <= 2047, "a view is 1 to 2,047 px a side");
    camera->view.w = w;
    camera->view.h = h;
    camera->dead_x = (ThudU8)(w >> 3);
    camera->dead_y = (ThudU8)(h >> 3);
    camera->lead_x = camera->lead_y = 0;
    camera->speed = 0;
    fit(camera->range_x, 0, map->width, w);
    fit(camera->range_y, 0, map->height, h);
    thud_camera_place(camera, 0, 0);
}
