/* thud_camera_follow.c in SM83 assembly. */
#include "thud/camera.h"

#if THUD_CPU_SM83

#include "thud_fields_sm83.h"

OFFSET(VIEW_W, ThudCamera, view.w);
OFFSET(DEAD_X, ThudCamera, dead_x);
OFFSET(SPEED, ThudCamera, speed);
OFFSET(MIN_X, ThudCamera, min_x);
OFFSET(MAX_X, ThudCamera, max_x);
FIRST_FIELD(ThudCamera, view.x);
FOLLOWS(ThudCamera, dead_y, dead_x);
FOLLOWS(ThudCamera, lead_x, dead_y);
FOLLOWS(ThudCamera, lead_y, lead_x);
FOLLOWS(ThudCamera, min_y, min_x);
FOLLOWS(ThudCamera, max_x, min_y);
FOLLOWS(ThudCamera, max_y, max_x);

static ThudU8 speed, dead; /* scratch */

/* clang-format off */
void thud_camera_follow(ThudCamera *camera, const ThudBox *target) __naked
{
    (void)camera;
    (void)target;
    __asm
#include "thud_fields.inc"
#include "thud_camera_follow.inc"
    __endasm;
}
/* clang-format on */

#endif
