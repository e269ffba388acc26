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

/* A colour, and what the legend says of it. */
typedef struct LegendKey {
    const char *name;
    uint32_t colour;
    bool is_filled;
} LegendKey;

/* A frame round an area of the level, or a line from its corner to the opposite one. */
typedef struct Mark {
    int key;
    bool is_line;
    Area area;
} Mark;

enum { TINTS_A_CELL = 2 }; /* each way */

/* A level at its place in a picture, and what is drawn over it. */
typedef struct Panel {
    const Level *level;
    const char *name; /* may be null */
    int x, y;         /* not negative */
    uint8_t *tints;   /* null, or row by row: 0, or 1 more than a key */
    LIST(Mark) marks;
} Panel;

typedef struct Picture {
    const Panel *panels; /* they share their kinds */
    size_t panel_count;
    const LegendKey *keys;
    size_t key_count;
    const Path *path; /* null, or over the first panel */
} Picture;

Buffer preview_draw_panels(Run *run, const Picture *picture);

#endif
