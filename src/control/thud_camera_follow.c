#include "thud/camera.h"

#if !THUD_KERNEL_CAMERA_FOLLOW

/* Where the view starts when the target, plus the lead, is in its middle. */
#define CENTRED(start, size, lead, view)                                                           \
    ((ThudS16)((start) + (ThudS16)((size) >> 1) + (ThudS16)(lead) - (ThudS16)((view) >> 1)))

/* One axis: the view's next start, given the one that would centre the target. */
static ThudS16 pursue(ThudS16 now, ThudS16 centred, ThudS16 min, ThudS16 max, ThudS16 dead,
                      ThudS16 speed)
{
    ThudS16 next = now;

    if (centred - now > dead) next = (ThudS16)(centred - dead);
    if (now - centred > dead) next = (ThudS16)(centred + dead);
    if (next < min) next = min;
    if (next > max) next = max;
    if (speed) {
        if (next - now > speed) next = (ThudS16)(now + speed);
        if (now - next > speed) next = (ThudS16)(now - speed);
    }
    return next;
}

void thud_camera_follow(ThudCamera *camera, const ThudBox THUD_FAR *target)
{
    camera->view.x =
        pursue(camera->view.x, CENTRED(target->x, target->w, camera->lead_x, camera->view.w),
               camera->min_x, camera->max_x, camera->dead_x, camera->speed);
    /* In a level one screen high, the view is pinned between its bounds. */
    if (camera->view.y == camera->min_y && camera->view.y == camera->max_y) return;
    camera->view.y =
        pursue(camera->view.y, CENTRED(target->y, target->h, camera->lead_y, camera->view.h),
               camera->min_y, camera->max_y, camera->dead_y, camera->speed);
}

#endif
