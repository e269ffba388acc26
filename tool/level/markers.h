/* Tiles that stand for objects, in a layer that --objects names. */
#ifndef TOOL_MARKERS_H
#define TOOL_MARKERS_H

#include "level/plan.h"

/* An entry for each layer: whether --objects names it. */
const bool *layers_for_objects(const Run *run, const Document *document);

/* Makes a layer of objects of each such layer that holds only markers, so that it neither collides
 * nor is drawn. It comes before level_build(). */
void markers_become_objects(const Run *run, Document *document);

/* In such a layer that also collides, the markers are the tiles that do not. */
void markers_among_cells(const Run *run, Level *level, const LayerPlan *plans);

#endif
