#include "thud/fixed.h"

ThudS16 thud_fix_to_int(ThudFix value)
{
    if (value < 0) return (ThudS16) - (ThudS16)((ThudU16)(0U - (ThudU16)value) >> 8);
    return (ThudS16)((ThudU16)value >> 8);
}

ThudFix thud_fix_approach(ThudFix value, ThudFix target, ThudFix step)
{
    THUD_ASSERT(step >= 0, "step is negative");
    if (value < target) {
        if ((ThudU16)((ThudU16)target - (ThudU16)value) > (ThudU16)step)
            return (ThudFix)(value + step);
    } else if ((ThudU16)((ThudU16)value - (ThudU16)target) > (ThudU16)step) {
        return (ThudFix)(value - step);
    }
    return target;
}
