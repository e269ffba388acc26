/* What the parts of the WebAssembly engine share. */
#ifndef ENGINE_H
#define ENGINE_H

#include "hero.h"
#include "lifts.h"

#define EXPORT(name) __attribute__((export_name(#name))) name

const HeroRules *engine_rules(void);

/* The level's, if the controller can ride them. */
const LiftPlan *engine_lifts(int *count);

#endif
