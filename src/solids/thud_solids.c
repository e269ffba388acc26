/* The list of actors. */
#include "thud/solids.h"

void thud_solids_init(ThudSolids *solids, const ThudMap *map)
{
    solids->first = 0;
    solids->map = map;
}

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
