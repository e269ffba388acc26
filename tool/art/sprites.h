/* A sketchbook's pictures as a console's sprites. */
#ifndef TOOL_ART_SPRITES_H
#define TOOL_ART_SPRITES_H

#include "art/scenery.h"

/* A PICTURE_ number for each picture, and a MASK_ initialiser for each large one. */
Buffer sprites_header(const Sketchbook *book);

/* Four tiles for each picture that a game has room for. */
Buffer sprites_encode(const Kit *kit);

#endif
