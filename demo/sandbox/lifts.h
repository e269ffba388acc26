/* The sandbox's lifts. Nothing stops one, so where it is depends only on the frame. */
#ifndef LIFTS_H
#define LIFTS_H

#include "hero.h"

typedef struct LiftPlan {
    const ThudWaypoint *path;
    ThudU8 count, mode; /* as thud_follower_init() takes them */
    ThudFix speed;
    ThudU8 wait;
    ThudU8 w, h;
    ThudRole role;
} LiftPlan;

typedef struct Lift {
    ThudBody body;
    ThudActor actor;
    ThudFollower follower;
} Lift;

/* Adds it to the solids, at the start of its path. */
void lift_init(Lift *lift, const LiftPlan *plan, ThudSolids *solids);

/* One frame, which comes before the hero's. */
void lift_step(Lift *lift);

/* The part of that frame that moves it, by at most 64 px each way. */
void lift_move_to(Lift *lift, ThudS16 x, ThudS16 y);

/* A room's lifts, and the platformer's hero among them. */
typedef struct Lifts {
    ThudSolids solids;
    ThudActor rider;
    Lift *items;
    ThudU8 count;
} Lifts;

/* Starts `count` lifts, which are kept in `items`, in the rules' map. The first call comes before
 * the hero is placed. */
void lifts_start(Lifts *lifts, Lift *items, const LiftPlan *plans, ThudU8 count, Hero *hero,
                 HeroRules *rules);

/* One frame of each, before hero_step(). */
void lifts_step(Lifts *lifts);

#endif
