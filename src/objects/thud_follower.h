/* What the files of the path follower share. */
#ifndef THUD_FOLLOWER_H
#define THUD_FOLLOWER_H

#include "thud/path.h"

/* follower->flags. */
#define THUD_FOLLOWER_RETURNING 0x01
#define THUD_FOLLOWER_KEPT_UP 0x02 /* its object was exactly in place, on this leg */
#define THUD_FOLLOWER_PLACED 0x04  /* its object has been put on the path */
#define THUD_FOLLOWER_FALLS 0x08   /* its object has gravity */

/* Takes `next` as reached, and with it any waypoints after it that are in the same place. A path
 * that is all in one place leaves no leg to follow. */
void thud_follower_arrive(ThudFollower THUD_FAR *follower) THUD_FOR_KERNEL;

#if THUD_KERNEL_OBJECT_FOLLOW
/* The kernel hands this the frames that are rare. */
ThudBool thud_object_follow_in_c(ThudObject *object, ThudFollower *follower) THUD_HOT;
#endif

#endif
