#include "thud_platformer.h"

#if THUD_HILLS_CHANGE

void thud_platformer_free(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL
{
    ThudBody THUD_FAR *body;
    const ThudMap *map;

    body = hero->puppet.body;
    map = hero->puppet.map;
    hero->walls_edited = map->walls_edited;
    thud_unstick(body, map, body->box.w); /* it overlapped by under half of that */
}

#endif
