#include "lifts.h"

#ifndef HERO_LINKS
#include "setup.h"
#endif

#if (HERO_LINKS) & HERO_LIFTS
void lift_init(Lift *lift, const LiftPlan *plan, ThudSolids *solids)
{
    thud_follower_init(&lift->follower, plan->path, plan->count, plan->mode, plan->speed,
                       plan->wait);
    thud_body_init(&lift->body, lift->follower.x, lift->follower.y, plan->w, plan->h);
    thud_actor_add(&lift->actor, solids, &lift->body, plan->role);
}

void lift_move_to(Lift *lift, ThudS16 x, ThudS16 y)
{
    lift->body.vx = THUD_FIX_FROM_INT(x - lift->body.box.x);
    lift->body.vy = THUD_FIX_FROM_INT(y - lift->body.box.y);
    thud_actor_move(&lift->actor);
}

void lift_step(Lift *lift)
{
    thud_follower_step(&lift->follower);
    lift_move_to(lift, lift->follower.x, lift->follower.y);
}

void lifts_start(Lifts *lifts, Lift *items, const LiftPlan *plans, ThudU8 count, Hero *hero,
                 HeroRules *rules)
{
    ThudU8 i;

    thud_solids_init(&lifts->solids, rules->map);
    thud_actor_add(&lifts->rider, &lifts->solids, &hero->body, THUD_ROLE_RIDER);
    rules->rider = &lifts->rider;
    lifts->items = items;
    lifts->count = count;
    for (i = 0; i < count; i++) lift_init(&items[i], &plans[i], &lifts->solids);
}

void lifts_step(Lifts *lifts)
{
    ThudU8 i;

    for (i = 0; i < lifts->count; i++) lift_step(&lifts->items[i]);
}
#endif
