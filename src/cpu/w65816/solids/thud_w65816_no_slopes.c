/* thud_w65816_actors.s is the same under every option, so it names these even where it will never
 * call them. */
#include "thud_actor.h"
#include "thud_w65816.h"

#if THUD_W65816_LAYERS

THUD_CHECK_OFFSET(ThudSolids, skirt, 2 * sizeof(void *));

#if !THUD_SLOPES
void thud_actor_meets(void)
{
}

void thud_actor_step(void)
{
}
#endif
#endif
