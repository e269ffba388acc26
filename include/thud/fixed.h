/* Velocities: signed 8.8 fixed point. */
#ifndef THUD_FIXED_H
#define THUD_FIXED_H

#include "thud/base.h"

THUD_BEGIN_C

/* 256ths of a pixel (a frame): -128 to 127.996 px. */
typedef ThudS16 ThudFix;

#define THUD_FIX_ONE 256
#define THUD_FIX_MAX 32767

/* A constant in pixels, to the nearest 256th, halves away from zero. It is clamped to
 * +-THUD_FIX_MAX. For constants only: on a variable it would need run-time float. cc65 has no
 * float at all, so there give whole pixels, -127 to 127, and write 1.5 as THUD_FIX(3) / 2. */
#ifdef __CC65__
#define THUD_FIX(pixels) ((ThudFix)((pixels)*THUD_FIX_ONE))
#elif defined(__65816__)
/* 816-tcc folds sums and casts of floats, but would compare them at run time. */
#define THUD_FIX(pixels)                                                                           \
    ((ThudFix)((int)((pixels) + 0.002) >= 128   ? THUD_FIX_MAX                                     \
               : (int)(0.002 - (pixels)) >= 128 ? -THUD_FIX_MAX                                    \
               : (int)((pixels) + 128.0) >= 128 ? (int)((pixels)*256.0 + 0.5)                      \
                                                : -(int)(0.5 - (pixels)*256.0)))
#else
#define THUD_FIX(pixels)                                                                           \
    ((ThudFix)((pixels) >= 127.998    ? THUD_FIX_MAX                                               \
               : (pixels) <= -127.998 ? -THUD_FIX_MAX                                              \
                                      : (pixels)*256.0 + ((pixels) < 0 ? -0.5 : 0.5)))
#endif

/* Whole pixels, -128 to 127, known only at run time. */
#define THUD_FIX_FROM_INT(pixels) ((ThudFix)((ThudU16)(ThudS16)(pixels) << 8))

/* Whole pixels, rounded toward zero so that left and right match. */
ThudS16 thud_fix_to_int(ThudFix value);

/* Moves value toward target by step (0 or more) and never past it. With a target of 0 it is
 * friction; with a top speed, acceleration or gravity. It cannot overflow. */
ThudFix thud_fix_approach(ThudFix value, ThudFix target, ThudFix step);

/* value * factor, rounded toward zero and clamped to +-THUD_FIX_MAX. */
ThudFix thud_fix_mul(ThudFix value, ThudFix factor);

THUD_END_C

#endif
