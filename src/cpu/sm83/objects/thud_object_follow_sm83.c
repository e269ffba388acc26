/* thud_object_follow() in SM83 assembly, for a frame that passes no waypoint. */
#include "thud_follower.h"

#if THUD_KERNEL_OBJECT_FOLLOW

#include "thud_fields_sm83.h"

OFFSET(FOLLOWER_SPEED, ThudFollower, speed);
OFFSET(FOLLOWER_WAITING, ThudFollower, waiting);
OFFSET(FOLLOWER_FRACTION, ThudFollower, fraction);
OFFSET(FOLLOWER_FLAGS, ThudFollower, flags);
OFFSET(FOLLOWER_LEFT, ThudFollower, left);
OFFSET(FOLLOWER_ACROSS, ThudFollower, across);
OFFSET(FOLLOWER_DOWN, ThudFollower, down);
FIRST_FIELD(ThudObject, body);
FIRST_FIELD(ThudFollower, x);
FOLLOWS(ThudFollower, y, x);
FOLLOWS(ThudFollower, box_x, flags);
FOLLOWS(ThudFollower, box_y, box_x);
FIRST_FIELD(ThudStride, due);
FOLLOWS(ThudStride, span, due);
FOLLOWS(ThudStride, length, span);
FOLLOWS(ThudStride, way, length);
_Static_assert(THUD_FOLLOWER_KEPT_UP == 1 << 1 && THUD_FOLLOWER_FALLS == 1 << 3, "flags");

static ThudU8 pixels, steps, moved; /* scratch */

/* clang-format off */
ThudBool thud_object_follow(ThudObject *object, ThudFollower *follower) THUD_HOT __naked
{
    (void)object;
    (void)follower;
    __asm
#include "thud_fields.inc"
#include "thud_object_follow.inc"
    __endasm;
}
/* clang-format on */

#endif
