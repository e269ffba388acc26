#include "thud/camera.h"
#include "thud/shapes.h"

ThudBool thud_camera_sees(const ThudCamera *camera, const ThudBox THUD_FAR *box)
{
    return thud_box_overlap_rect(box, &camera->view);
}
