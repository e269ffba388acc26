#include "thud_angle.h"

#if !THUD_KERNEL_ANGLE_MATH

ThudU8 thud_tangent(ThudU16 rise, ThudU16 run)
{
    ThudU16 gap;
    ThudU8 tangent;

    /* Seven bits, under a marker bit. Doubling is done so that it cannot overflow. */
    tangent = 1;
    while (tangent < 128) {
        tangent = (ThudU8)(tangent << 1);
        gap = (ThudU16)(run - rise);
        if (rise >= gap) {
            rise = (ThudU16)(rise - gap);
            tangent++;
        } else {
            rise = (ThudU16)(rise << 1);
        }
    }
    return (ThudU8)(tangent & 127);
}

ThudU16 thud_times_sine(ThudU16 size, ThudU8 sine)
{
    ThudU16 high, low;

    high = (ThudU16)((ThudU16)(size >> 8) * (ThudU16)sine);
    low = (ThudU16)((ThudU16)(size & 255U) * (ThudU16)sine);
    return (ThudU16)(high + (ThudU16)(low >> 8));
}

#endif
