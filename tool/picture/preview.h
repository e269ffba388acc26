/* A picture of a level: its art, its cells by kind, its objects, and a legend. */
#ifndef TOOL_PREVIEW_H
#define TOOL_PREVIEW_H

#include <thud/box.h>

#include "level/level.h"
#include "picture/canvas.h"

extern const Option preview_options[];

/* Where a body was, and the sides that were blocked on its way there. */
typedef struct Step {
    ThudBox box;
    ThudSides blocked;
} Step;
typedef LIST(Step) Path;

/* Returns a PNG. `path` may be null. */
Buffer preview_draw(Run *run, const Level *level, const Path *path);

#endif
