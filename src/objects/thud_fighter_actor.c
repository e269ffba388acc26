#include "thud/fighters.h"

static ThudBool refit(ThudFighter THUD_FAR *fighter, const ThudBox *box)
{
    if (!thud_actor_resize(fighter->actor, box->w, box->h, THUD_BOTTOM)) return 0;
    thud_actor_move_by(fighter->actor, (ThudS16)(box->x - fighter->body->box.x),
                       (ThudS16)(box->y - fighter->body->box.y));
    return 1;
}

void thud_fighter_use_actor(ThudFighter THUD_FAR *fighter, ThudActor THUD_FAR *actor)
{
    THUD_ASSERT(actor->body == fighter->body, "thud_fighter_use_actor: it has another body");
    fighter->actor = actor;
    fighter->refit = refit;
}
