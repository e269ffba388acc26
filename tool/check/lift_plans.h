/* Which objects are lifts, and how each moves. */
#ifndef TOOL_LIFT_PLANS_H
#define TOOL_LIFT_PLANS_H

#include "level/world.h"
#include "lifts.h"

/* A class, and what holds for those of its objects that do not say. */
typedef struct LiftRule {
    const char *name;
    LiftPlan plan;
    bool has_size;
} LiftRule;
typedef LIST(LiftRule) LiftRules;

/* From each --lift. */
LiftRules lift_rules_read(const Run *run, const World *world);

/* False unless the spawn is a lift with a path. */
bool lift_plan_make(LiftPlan *plan, const LiftRules *rules, const World *world, const Spawn *spawn);

#endif
