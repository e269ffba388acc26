/* A camera on a map that wraps. The view is kept in the same lap as its target. */
#include "thud/camera.h"
#include "thud_laps.h"

#define LEAST (-32767 - 1)
#define MOST 32767
#define MIDDLE(start, size) ((ThudU16)((ThudU16)(start) + ((size) >> 1)))

/* A lap is longer than the view, so what is in view is in the nearest lap already. */
#define IN_VIEW(at, start, size) ((ThudU16)((ThudU16)(at) - (ThudU16)(start)) < (size))

void thud_camera_wrap(ThudCameraWrap *wrap, ThudCamera *camera, const ThudMap *map)
{
    wrap->camera = camera;
    wrap->laps_x = wrap->laps_y = 0;
    wrap->period_x = wrap->period_y = 0;
    if (map->width > camera->view.w) wrap->period_x = THUD_PERIOD_X(map);
    if (map->height > camera->view.h) wrap->period_y = THUD_PERIOD_Y(map);
    THUD_ASSERT(wrap->period_x <= THUD_LONGEST_LAP && wrap->period_y <= THUD_LONGEST_LAP,
                "thud_camera_wrap: the map is over 20,000 px on an axis that wraps");
    if (wrap->period_x) {
        camera->min_x = LEAST;
        camera->max_x = MOST;
    }
    if (wrap->period_y) {
        camera->min_y = LEAST;
        camera->max_y = MOST;
    }
}

void thud_camera_follow_wrapping(ThudCameraWrap *wrap, const ThudBox THUD_FAR *target)
{
    ThudRect *view = &wrap->camera->view;
    ThudU16 laps;

    if (!IN_VIEW(target->x, view->x, view->w)) {
        laps = thud_laps_toward(MIDDLE(view->x, view->w), (ThudU16)target->x, wrap->period_x);
        view->x = (ThudS16)((ThudU16)view->x + laps);
        wrap->laps_x = (ThudU16)(wrap->laps_x - laps);
    }
    if (!IN_VIEW(target->y, view->y, view->h)) {
        laps = thud_laps_toward(MIDDLE(view->y, view->h), (ThudU16)target->y, wrap->period_y);
        view->y = (ThudS16)((ThudU16)view->y + laps);
        wrap->laps_y = (ThudU16)(wrap->laps_y - laps);
    }
    thud_camera_follow(wrap->camera, target);
}

/* In: pixels from the view's corner. */
static ThudS16 nearest_image(ThudU16 offset, ThudU16 view_size, ThudU16 period)
{
    return (ThudS16)(offset + thud_laps_toward(offset, (ThudU16)(view_size >> 1), period));
}

ThudS16 thud_camera_wrapped_x(const ThudCameraWrap *wrap, ThudS16 world_x)
{
    const ThudCamera *camera = wrap->camera;

    return nearest_image((ThudU16)THUD_SCREEN_X(camera, world_x), camera->view.w, wrap->period_x);
}

ThudS16 thud_camera_wrapped_y(const ThudCameraWrap *wrap, ThudS16 world_y)
{
    const ThudCamera *camera = wrap->camera;

    return nearest_image((ThudU16)THUD_SCREEN_Y(camera, world_y), camera->view.h, wrap->period_y);
}
