#include "thud/camera.h"

#if !THUD_KERNEL_CAMERA_INIT

void thud_camera_centre(register ThudCamera *camera, const ThudBox THUD_FAR *target)
{
    ThudU8 dead_x;
    ThudU8 dead_y;
    ThudU8 speed;

    dead_x = camera->dead_x;
    dead_y = camera->dead_y;
    speed = camera->speed;
    camera->dead_x = camera->dead_y = camera->speed = 0;
    camera->view.x = target->x; /* so that it is near, however far the jump */
    camera->view.y = target->y;
    thud_camera_follow(camera, target);
    camera->dead_x = dead_x;
    camera->dead_y = dead_y;
    camera->speed = speed;
}

#endif
