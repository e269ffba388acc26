#include "thud/platformer.h"
#include "thud_puppet.h"

#if !THUD_KERNEL_PLATFORMER_INIT

#if THUD_LADDERS || THUD_DROPS
#define DROP thud_actor_drop
#else
#define DROP 0
#endif

static const ThudActorCalls calls = {thud_actor_move, thud_actor_shove, DROP, thud_actor_touching};

void thud_platformer_init_actor(ThudPlatformer THUD_FAR *hero,
                                const ThudPlatformerSettings THUD_ROM *settings,
                                ThudActor THUD_FAR *actor)
{
    thud_platformer_init(hero, settings, actor->body, actor->solids->map);
    hero->puppet.actor = actor;
    hero->puppet.calls = &calls;
}

#endif
