#include "thud_angle.h"

#if !THUD_KERNEL_ANGLE_TO
#include "thud_arctangents.h"

static ThudAngle arctangent(ThudU16 rise, ThudU16 run)
{
    ThudU8 tangent;
    ThudAngle angle;

    tangent = thud_tangent(rise, run);
    angle = (ThudAngle)(tangent >> 2);
    while (tangent >= tangent_ends[angle]) angle++;
    return angle;
}

ThudAngle thud_angle_to(ThudS16 x, ThudS16 y, ThudS16 to_x, ThudS16 to_y)
{
    ThudU16 across, down;
    ThudAngle angle;

    across = (ThudU16)((ThudU16)to_x - (ThudU16)x);
    if (to_x < x) across = (ThudU16)(0U - across);
    down = (ThudU16)((ThudU16)to_y - (ThudU16)y);
    if (to_y < y) down = (ThudU16)(0U - down);

    if (!down)
        angle = THUD_ANGLE_RIGHT;
    else if (down <= across)
        angle = arctangent(down, across);
    else
        angle = (ThudAngle)(THUD_ANGLE_DOWN - arctangent(across, down));
    if (to_x < x) angle = (ThudAngle)(THUD_ANGLE_LEFT - angle);
    if (to_y < y) angle = (ThudAngle)(0 - angle);
    return angle;
}

#endif
