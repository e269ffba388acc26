#include "thud/topdown.h"
#include "thud_puppet.h"

static const ThudActorCalls calls = {thud_actor_move, thud_actor_move_by, 0};

void thud_topdown_init_actor(ThudTopdown THUD_FAR *hero,
                             const ThudTopdownSettings THUD_ROM *settings,
                             ThudActor THUD_FAR *actor)
{
    thud_topdown_init(hero, settings, actor->body, actor->solids->map);
    hero->puppet.actor = actor;
    hero->puppet.calls = &calls;
}
