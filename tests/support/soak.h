/* Random play among slopes, lifts, crates and doors, with random spawns and kills. It is in the
 * library's own C, because the consoles play it too. It needs THUD_SLOPES and THUD_EDITS. */
#ifndef TESTS_SOAK_H
#define TESTS_SOAK_H

#include "thud/thud.h"

#define SOAK_CAPACITY 14

enum { SOAK_HERO, SOAK_WALKER, SOAK_CRATE, SOAK_LIFT, SOAK_PLANK, SOAK_BRUTE, SOAK_TYPES };

extern ThudMap soak_map;
extern ThudObjects soak_objects;
extern ThudSolids soak_solids;
extern ThudPlatformer soak_hero;
extern ThudMoves soak_moves;
extern ThudEvents soak_events; /* the hero's, in the last frame */
extern ThudU16 soak_births, soak_deaths, soak_crushes, soak_doors;

void soak_begin(ThudU16 seed);

/* Returns a hash of the whole run so far. */
ThudU16 soak_frame(void);

#endif
