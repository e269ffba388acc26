/* What the files of the path follower share. */
#ifndef THUD_FOLLOWER_H
#define THUD_FOLLOWER_H

#include "thud/path.h"

/* follower->flags, above the sides THUD_LEFT and THUD_TOP for a leg that heads that way. */
#define THUD_FOLLOWER_RETURNING 0x10
#define THUD_FOLLOWER_PLACED 0x20 /* its object has been put on the path */

#endif
