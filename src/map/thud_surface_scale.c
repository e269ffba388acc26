#include "thud_surface.h"

/* Shifts and adds, since most consoles have no multiply. */
ThudFix thud_surface_scale(ThudFix value, ThudU8 sixteenths)
{
    ThudU16 sum;

    THUD_ASSERT(sixteenths <= THUD_SURFACE_WHOLE, "a surface's grip or pace is above 16");
    if (sixteenths >= THUD_SURFACE_WHOLE) return value;
    sum = 0;
    if (sixteenths & 1U) sum = (ThudU16)((ThudU16)value >> 1);
    if (sixteenths & 2U) sum = (ThudU16)(sum + (ThudU16)value);
    sum = (ThudU16)(sum >> 1);
    if (sixteenths & 4U) sum = (ThudU16)(sum + (ThudU16)value);
    sum = (ThudU16)(sum >> 1);
    if (sixteenths & 8U) sum = (ThudU16)(sum + (ThudU16)value);
    return (ThudFix)(sum >> 1);
}
