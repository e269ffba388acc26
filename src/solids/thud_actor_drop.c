#include "thud_actor.h"

#if !THUD_KERNEL_ACTOR_DROP

ThudBool thud_actor_drop(ThudActor THUD_FAR *actor)
{
    const ThudActor THUD_FAR *under;
    ThudBody THUD_FAR *body;

    body = actor->body;
    under = thud_actor_touching(actor, THUD_BOTTOM);
    if (!under) return thud_drop(body, actor->solids->map);
    for (;;) {
        if ((under->role & (THUD_TOP | THUD_BOTTOM)) != THUD_BOTTOM) return 0;
        under = thud_actor_next_touching(actor, THUD_BOTTOM, under);
        if (!under) break;
    }
    return !thud_body_slide(body, actor->solids->map, THUD_BOTTOM, 1) ||
           thud_drop(body, actor->solids->map);
}

#endif
