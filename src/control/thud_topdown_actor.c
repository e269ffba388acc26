/* A top-down hero among solids. */
#include "thud_topdown.h"

static ThudU16 overlap(const ThudActor THUD_FAR *actor, const ThudEdge *edge, ThudBool back)
{
    const ThudActor THUD_FAR *other;
    const ThudBox THUD_FAR *box;
    ThudU16 into;  /* from the other's start to the end of the edge */
    ThudU16 spans; /* the two lengths together */
    ThudBool stops;

    stops = (ThudBool)(actor->role & THUD_OPPOSITE(edge->side));
    for (other = actor->solids->first; other && (stops || (other->role & THUD_SOLID));
         other = other->next) {
        if (!(other->role & edge->side) && (!stops || (other->role & THUD_DRIVEN))) continue;
        box = &other->body->box;
        into = (ThudU16)((ThudU16)edge->start + (ThudU16)edge->length);
        spans = edge->length;
        if (edge->side & THUD_X_SIDES) {
            if ((ThudU16)((ThudU16)edge->line - (ThudU16)box->x) >= box->w) continue;
            into = (ThudU16)(into - (ThudU16)box->y);
            spans = (ThudU16)(spans + box->h);
        } else {
            if ((ThudU16)((ThudU16)edge->line - (ThudU16)box->y) >= box->h) continue;
            into = (ThudU16)(into - (ThudU16)box->x);
            spans = (ThudU16)(spans + box->w);
        }
        if (into && into < spans) return (ThudU16)(back ? into : spans - into);
    }
    return 0;
}

static const ThudTopdownCalls calls = {{thud_actor_move, thud_actor_shove, 0, 0}, overlap};

void thud_topdown_init_actor(ThudTopdown THUD_FAR *hero,
                             const ThudTopdownSettings THUD_ROM *settings,
                             ThudActor THUD_FAR *actor)
{
    thud_topdown_init(hero, settings, actor->body, actor->solids->map);
    hero->puppet.actor = actor;
    hero->puppet.calls = &calls.actor;
}
