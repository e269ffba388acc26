/* Lifts and patrols that follow a path drawn in the editor.
 *
 *     const CaveLift *lift = CAVE_LIFT_OF(self->spawn);                    in init
 *     thud_follower_init(&thing->follower, lift->path, lift->path_count, lift->path_mode,
 *                        THUD_FIX(1), 30);
 *
 *     thud_object_follow(self, &thing->follower);                          in update
 *
 * It reaches every waypoint exactly, so it never drifts. docs/properties.md has the rules. */
#ifndef THUD_PATH_H
#define THUD_PATH_H

#include "thud/objects.h"

THUD_BEGIN_C

/* Private: one axis of a leg. */
typedef struct ThudStride {
    ThudU16 due, span, length;
    ThudU8 way, moved; /* signed: each step, and this frame's so far */
} ThudStride;

typedef struct ThudFollower {
    ThudS16 x, y;       /* read-only: where on the path it is */
    ThudFix speed;      /* 0 to 64 px a frame; the game may change it */
    ThudU8 end_wait;    /* frames that it rests at each end, or at a loop's first waypoint */
    ThudU8 corner_wait; /* the same at the other waypoints; at first 0 */
    ThudU8 waiting;     /* read-only: frames of rest left */
    ThudU8 passed;      /* read-only: the index of the waypoint that it last reached */

    /* Private. */
    ThudU8 fraction, next, last, mode, flags;
    ThudU8 box_x, box_y; /* the low bytes of where its object should be */
    ThudU16 left;
    ThudStride across, down;
    const ThudWaypoint THUD_ROM *points;
} ThudFollower;

/* Starts at the first of `count` waypoints (1 to 255), which are not copied. `mode` is a
 * THUD_PATH_. */
void thud_follower_init(ThudFollower THUD_FAR *follower, const ThudWaypoint THUD_ROM *points,
                        ThudU8 count, ThudU8 mode, ThudFix speed, ThudU8 end_wait);

/* Moves x and y on by one frame. Returns non-zero if it reached a waypoint. */
ThudBool thud_follower_step(ThudFollower THUD_FAR *follower);

/* Steps the follower, and sets the velocity with which the object's own motion will keep up. The
 * first call puts the object on the path. While the object is blocked the follower waits for it,
 * and an object with gravity follows only from side to side. Returns as thud_follower_step(). */
ThudBool thud_object_follow(ThudObject THUD_FAR *object, ThudFollower THUD_FAR *follower) THUD_HOT;

THUD_END_C

#endif
