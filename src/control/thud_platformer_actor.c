#include "thud/platformer.h"
#include "thud_puppet.h"

#if THUD_LADDERS || THUD_DROPS
static const ThudActorCalls calls = {thud_actor_move, thud_actor_move_by, thud_actor_drop};
#else
static const ThudActorCalls calls = {thud_actor_move, thud_actor_move_by, 0};
#endif

void thud_platformer_init_actor(ThudPlatformer THUD_FAR *hero,
                                const ThudPlatformerSettings THUD_ROM *settings,
                                ThudActor THUD_FAR *actor)
{
    thud_platformer_init(hero, settings, actor->body, actor->solids->map);
    hero->puppet.actor = actor;
    hero->puppet.calls = &calls;
}
