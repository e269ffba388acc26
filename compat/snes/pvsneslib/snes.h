/* Stands in front of PVSnesLib's snes.h, so that every file of a game gets this object engine. */
#ifndef THUD_SNES_H
#define THUD_SNES_H

#include "snes/object.h"

#include_next <snes.h>

#endif
