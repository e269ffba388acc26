/* thud_camera_init() and thud_camera_centre() in SM83 assembly, for its size. */
#include "thud/camera.h"

#if THUD_KERNEL_CAMERA_INIT

#include "thud_camera_sm83.h"

static __at(sizeof(ThudCamera)) char CAMERA_BYTES;
OFFSET(MAP_WIDTH, ThudMap, width);
FOLLOWS(ThudMap, height, width);

/* clang-format off */
static void routines(void) __naked
{
    __asm
#include "thud_fields.inc"
#include "thud_arguments.inc"
#include "thud_camera_init.inc"
    __endasm;
}
/* clang-format on */

#endif
