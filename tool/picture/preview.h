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

/* The level's part of a picture. */
typedef struct View {
    const Level *level;
    Image image;
    double scale; /* picture pixels to one of the level's */
} View;

/* From the level's pixels. */
Area view_area(const View *view, double x, double y, double w, double h);

/* Returns whether there was any to draw. */
bool art_draw(const View *view, Inputs *inputs);

#endif
