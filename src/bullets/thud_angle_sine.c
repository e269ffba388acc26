#include "thud/angle.h"

/* 256 sin(a), rounded, for each angle below the first at which that is 256. */
#define FIRST_ONE 62
static const ThudU8 sines[FIRST_ONE] = {
    0,   6,   13,  19,  25,  31,  38,  44,  50,  56,  62,  68,  74,  80,  86,  92,
    98,  104, 109, 115, 121, 126, 132, 137, 142, 147, 152, 157, 162, 167, 172, 177,
    181, 185, 190, 194, 198, 202, 206, 209, 213, 216, 220, 223, 226, 229, 231, 234,
    237, 239, 241, 243, 245, 247, 248, 250, 251, 252, 253, 254, 255, 255};

ThudFix thud_sin(ThudAngle angle)
{
    ThudU8 in_quarter;
    ThudFix sine;

    in_quarter = (ThudU8)(angle & 127);
    if (in_quarter > 64) in_quarter = (ThudU8)(128 - in_quarter);
    sine = THUD_FIX_ONE;
    if (in_quarter < FIRST_ONE) sine = (ThudFix)sines[in_quarter];
    if (angle & 128) return (ThudFix)-sine;
    return sine;
}

ThudFix thud_cos(ThudAngle angle)
{
    return thud_sin((ThudAngle)(angle + 64));
}
