/* thud_camera_follow.c in SM83 assembly. */
#include "thud/camera.h"

#if THUD_CPU_SM83

#include "thud_camera_sm83.h"

static ThudU8 speed; /* scratch */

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
