/* Choosing the axis. Counting tests would slow the sweep, so one box is looked at now and then,
 * and the whole scene is weighed only when that box has a crowd within its length. */
#ifndef THUD_PAIRS_AXIS_H
#define THUD_PAIRS_AXIS_H

#include "thud_pair_slots.h"

#define THUD_AXIS_CROWD 8       /* neighbours */
#define THUD_AXIS_LOOK_WAIT 7   /* searches between looks */
#define THUD_AXIS_WEIGH_WAIT 63 /* and after weighing */
#define THUD_AXIS_PROBE_STEP 37 /* odd, so that every id has its turn */
#define THUD_AXIS_LANES 32

#endif
