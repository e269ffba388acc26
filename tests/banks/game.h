/* A small game whose level and enemies are each in a bank of their own. */
#ifndef GAME_H
#define GAME_H

#include "thud/thud.h"

enum { WALKER, BREEDER, TYPE_COUNT };

typedef struct Thing {
    ThudObject object;
    ThudU8 timer;
} Thing;

extern ThudMap map;
extern ThudObjects objects;
extern ThudBullets shots;
extern const ThudBulletType spit;

void record(ThudU16 value);

#endif
