#include "thud_platformer.h"

#if !THUD_KERNEL_PLATFORMER

#include "thud_platformer_begin.h"

THUD_IWRAM(CONTROLLERS, thud_platformer_begin)
ThudPlan thud_platformer_begin(ThudPlatformer THUD_FAR *hero, ThudButtons buttons)
{
    return begin(hero, buttons);
}

#endif
