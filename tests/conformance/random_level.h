/* Random levels and bodies, in whatever configuration the build has. */
#ifndef RANDOM_LEVEL_H
#define RANDOM_LEVEL_H

#include "thud/thud.h"

void random_level(ThudMap *map);
void random_body(ThudBody *body, const ThudMap *map);
ThudFix random_velocity(void);

/* Changes a cell near the body: directly in a live level, and otherwise as an edit. */
void random_change(ThudMap *map, const ThudBody *body);

#endif
