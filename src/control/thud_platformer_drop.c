#include "thud_platformer.h"

#if (THUD_LADDERS || THUD_DROPS) && !THUD_KERNEL_PLATFORMER_CELLS

ThudBool thud_platformer_drop(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL
{
    ThudBody THUD_FAR *body;
#if THUD_LADDERS
    ThudZones zones;
#endif

    body = hero->puppet.body;
#if THUD_LADDERS
    zones = body->zones;
    if (hero->perched && !thud_puppet_shift(&hero->puppet, THUD_Y_SIDES, 1)) {
        body->zones = zones; /* as after thud_drop(), until it next moves */
        THUD_FORGET(body);
        return 1;
    }
#endif
    if (hero->puppet.calls) return hero->puppet.calls->drop(hero->puppet.actor);
    return thud_drop(body, hero->puppet.map);
}

#endif
