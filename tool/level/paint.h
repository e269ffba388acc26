/* Putting tiles and shapes into a grid of kinds. */
#ifndef TOOL_PAINT_H
#define TOOL_PAINT_H

#include "level/plan.h"

typedef struct Painter {
    Level *level;
    size_t work; /* counted against LIMIT_PAINT_WORK */
} Painter;

void painter_spend(Painter *painter, size_t work, Place place);

/* The later kind wins, unless it would open a cell that blocks. */
static inline void paint_cell(const Kinds *kinds, uint8_t *cell, int kind)
{
    if (kind && (trait_shape(kinds->items[kind].trait) || !trait_shape(kinds->items[*cell].trait)))
        *cell = (uint8_t)kind;
}

/* The cells that one tile fills, counted from the top left of its place in the layer. */
typedef struct Stamp {
    int col, row;
    Grid grid;
} Stamp;

Stamp stamp_make(Painter *painter, const Layer *layer, const Use *use, Verdict verdict);

/* The same for a tile object whose kind is a slope or one-way, counted from the level's top left.
 * `shift` takes the object's pixels to the level's. */
Stamp stamp_of_object(Painter *painter, const Layer *layer, const Object *object, Point shift,
                      int kind);

/* An outline in a grid's pixels, and the kind that fills it. */
typedef struct Figure {
    Points outline;
    double top, bottom;
    bool slanted;
    int kind;
    Place place;
} Figure;
typedef LIST(Figure) Figures;

/* The outline is the object's own, to be moved before figures_paint(). An open line is the top of
 * ground that reaches down to `bottom`. */
Figure *figures_add(Level *level, Figures *figures, const Object *object, int kind, double bottom);
/* A tile's collision shapes, where it is drawn. */
void figures_add_shapes(Level *level, Figures *figures, TileRef ref, const Layer *layer,
                        const Placement *placement, int kind);

/* The cells that no kind fits exactly: how many, and the first. */
typedef struct Misfits {
    size_t count;
    int col, row, kind;
} Misfits;

/* Gives each cell the kind nearest to what covers it. */
Misfits figures_paint(Painter *painter, const Figures *figures, const Grid *grid);

#endif
