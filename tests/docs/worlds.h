#include "castle.h"

extern ThudMap map;
extern ThudObjects objects;
extern ThudSpawner spawner;
extern ThudCamera camera;
extern ThudObject *hero;
extern ThudButtons pressed;
