#include "thud_objects.h"

#if !THUD_KERNEL_OBJECTS_SOLIDS

static const ThudObjectSolidCalls calls = {thud_actor_move, thud_actor_add, thud_actor_remove};

void thud_objects_use_solids(ThudObjects *objects, ThudSolids *solids)
{
    THUD_ASSERT(!objects->first, "thud_objects_use_solids: the pool is not empty");
    objects->solids = solids;
    objects->solid_calls = &calls;
    thud_solids_init(objects->solids, objects->map);
}

#endif
