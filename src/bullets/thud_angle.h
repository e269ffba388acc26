/* The arithmetic of aiming, which a kernel may replace. */
#ifndef THUD_PRIVATE_ANGLE_H
#define THUD_PRIVATE_ANGLE_H

#include "thud/angle.h"

/* 128 * rise / run, rounded down and at most 127, for rise <= run and run > 0. */
ThudU8 thud_tangent(ThudU16 rise, ThudU16 run) THUD_HOT;

/* size * sine / 256, rounded down, for a size of at most 32,767. */
ThudU16 thud_times_sine(ThudU16 size, ThudU8 sine) THUD_HOT;

#endif
