/* Where the sandbox's hero is: its level or the open room of its world, with the lifts and the open
 * kinds that the replay asks for. */
#ifndef GROUNDS_H
#define GROUNDS_H

#include "hero.h"

/* Opens a room in the rules' map, which is `into`, and starts its lifts. A level is room 0. */
void grounds_open(ThudMap *into, ThudU8 room, Hero *for_hero, HeroRules *with_rules);

/* One frame of the lifts and the hero, who is `placed` if that takes it into another room. */
void grounds_step(ThudU8 buttons);

void grounds_draw(void);

#endif
