#include "thud_camera_fit.h"

void thud_camera_fit(ThudS16 *min, ThudS16 *max, ThudS16 start, ThudS16 spare)
{
    if (spare < 0) {
        start = (ThudS16)(start - (ThudS16)((ThudU16)-spare >> 1));
        spare = 0;
    }
    *min = start;
    *max = (ThudS16)(start + spare);
}
