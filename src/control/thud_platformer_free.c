#include "thud_platformer.h"

#if THUD_HILLS_CHANGE

void thud_platformer_free(ThudPlatformer THUD_FAR *hero) THUD_FOR_KERNEL
{
    ThudBody THUD_FAR *body;

    body = hero->puppet.body;
    hero->walls_edited = hero->puppet.map->walls_edited;
    thud_unstick(body, hero->puppet.map, body->box.w); /* it overlapped by under half of that */
}

#endif
