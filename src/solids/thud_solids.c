/* The list of actors. */
#include "thud_actor.h"

#if !THUD_KERNEL_SOLIDS_LIST

void thud_solids_init(ThudSolids *solids, const ThudMap *map)
{
    solids->first = 0;
    solids->map = map;
    solids->skirt = 0;
    solids->widest = 0;
}

#if THUD_SLOPES
/* On a slope, two boxes side by side differ in height by up to the width of the wider. That matters
 * once the set has a solid that rests on the ground. */
void thud_actor_fit_skirt(const ThudActor THUD_FAR *actor)
{
    ThudSolids *solids;
    ThudU16 skirt;

    if (actor->role & THUD_DRIVEN) return;
    solids = actor->solids;
    if (solids->widest < actor->body->box.w) solids->widest = actor->body->box.w;
    if (!solids->skirt && !(actor->role & THUD_X_SIDES)) return;
    skirt = (ThudU16)((ThudU16)solids->widest << THUD_STEEPNESS(solids->map));
    solids->skirt = (ThudU8)(skirt > THUD_LONGEST_LEG ? THUD_LONGEST_LEG : skirt);
}
#endif

void thud_actor_add(ThudActor THUD_FAR *actor, ThudSolids *solids, ThudBody THUD_FAR *body,
                    ThudRole role)
{
    ThudActor THUD_FAR *THUD_FAR *link;

    THUD_ASSERT(role, "an actor needs a role");
    actor->body = body;
    actor->role = role;
    actor->solids = solids;
    actor->crushed = 0;
    actor->marks = 0;
    actor->owed = 0;
#if THUD_SLOPES
    thud_actor_fit_skirt(actor);
#endif

    /* Behind the last solid, so that a search for solids can stop early. */
    link = &solids->first;
    while (*link && ((*link)->role & THUD_SOLID)) link = &(*link)->next;
    actor->next = *link;
    *link = actor;
}

void thud_actor_remove(ThudActor THUD_FAR *actor)
{
    ThudActor THUD_FAR *THUD_FAR *link;

    link = &actor->solids->first;
    while (*link && *link != actor) link = &(*link)->next;
    if (*link) *link = actor->next;
}

#endif
