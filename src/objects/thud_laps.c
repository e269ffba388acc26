#include "thud_laps.h"

ThudU16 thud_laps_toward(ThudU16 from, ThudU16 to, ThudU16 period)
{
    ThudU16 ahead, laps = 0;

    if (!period) return 0;
    ahead = (ThudU16)(to - from + (period >> 1));
    if (ahead & 0x8000U)
        while ((ThudU16)(ahead - laps) >= period) laps = (ThudU16)(laps - period);
    else
        while ((ThudU16)(ahead - laps) >= period) laps = (ThudU16)(laps + period);
    return laps;
}
