/* Angles, from tables. Mirrored arguments give exactly mirrored answers. */
#ifndef THUD_ANGLE_H
#define THUD_ANGLE_H

#include "thud/fixed.h"

THUD_BEGIN_C

/* 256ths of a turn, clockwise on the screen. */
typedef ThudU8 ThudAngle;
#define THUD_ANGLE_RIGHT 0
#define THUD_ANGLE_DOWN 64
#define THUD_ANGLE_LEFT 128
#define THUD_ANGLE_UP 192

/* -THUD_FIX_ONE to THUD_FIX_ONE, to the nearest 256th. The velocity along an angle is
 * thud_fix_mul(speed, thud_cos(angle)), thud_fix_mul(speed, thud_sin(angle)). */
ThudFix thud_sin(ThudAngle angle);
ThudFix thud_cos(ThudAngle angle);

/* The angle from one pixel to another at any distance, within one degree. From a pixel to itself
 * it is THUD_ANGLE_RIGHT. */
ThudAngle thud_angle_to(ThudS16 x, ThudS16 y, ThudS16 to_x, ThudS16 to_y);

THUD_END_C

#endif
