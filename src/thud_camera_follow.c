#include "thud_camera.h"

/* One axis: the view's next start, given the one that would centre the target. */
static ThudS16 pursue(ThudS16 now, ThudS16 centred, const ThudS16 *range, ThudS16 dead,
                      ThudS16 speed)
{
    ThudS16 next = now;

    if (centred - now > dead) next = (ThudS16)(centred - dead);
    if (now - centred > dead) next = (ThudS16)(centred + dead);
    if (next < range[0]) next = range[0];
    if (next > range[1]) next = range[1];
    if (speed) {
        if (next - now > speed) next = (ThudS16)(now + speed);
        if (now - next > speed) next = (ThudS16)(now - speed);
    }
    return next;
}

void thud_camera_follow(ThudCamera *camera, const ThudBox THUD_FAR *target)
{
    camera->view.x = pursue(camera->view.x, THUD_CENTRED_X(camera, target), camera->range_x,
                            camera->dead_x, camera->speed);
    camera->view.y = pursue(camera->view.y, THUD_CENTRED_Y(camera, target), camera->range_y,
                            camera->dead_y, camera->speed);
}
