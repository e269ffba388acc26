/* The specification of movement: one pixel at a time, reading single pixels, with nothing
 * remembered and no integer narrower than int. It shares no code with the library. */
#ifndef TESTS_MODEL_H
#define TESTS_MODEL_H

#include <stdbool.h>

#include <thud/thud.h>

typedef struct ModelMap {
    const ThudKind *kinds; /* row by row */
    const ThudTrait *traits;
    int cols, rows, cell_w, cell_h;
    int open_edges, wrapping_edges;
} ModelMap;

typedef struct ModelPixel {
    int col, row, kind;
    int shape, zones;
    bool behind_surface; /* of a slope */
    bool solid;          /* in a solid cell, or behind a slope that is not one-way */
} ModelPixel;

typedef struct ModelBody {
    int x, y, w, h;
    int fx, fy; /* -1 until the body first moves on that axis */
    int passes, slopes, ledges;
    int zones;
    ModelPixel hit_x, hit_y;
} ModelBody;

ModelPixel model_pixel(const ModelMap *map, int x, int y, int passes);

ModelBody model_body(int x, int y, int w, int h);

/* Velocities in 256ths of a pixel, and whole pixels. `rising` keeps the body off a downhill. */
int model_move(ModelBody *body, const ModelMap *map, int vx, int vy, bool rising);
int model_move_by(ModelBody *body, const ModelMap *map, int dx, int dy);

bool model_touching(const ModelBody *body, const ModelMap *map, int side);
bool model_embedded(const ModelBody *body, const ModelMap *map);

/* Whether pixel column x blocks a step on the THUD_TOP or THUD_BOTTOM side, and with what. */
bool model_column_blocks(const ModelBody *body, const ModelMap *map, int side, int x,
                         ModelPixel *blocker);

#endif
