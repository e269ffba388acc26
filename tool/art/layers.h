/* Which of a level's layers are its art, and their picture. */
#ifndef TOOL_ART_LAYERS_H
#define TOOL_ART_LAYERS_H

#include "level/world.h"
#include "picture/art.h"

extern const Option layer_options[];

/* One for each layer: whether it is drawn. Null if none is. */
const bool *art_layers(const Run *run, const Document *document);

/* A layer that --draw or --hide names need not be in every room, but must be in one. */
void art_check_layer_names(const Run *run, const World *world);

/* Those layers at their own size on a clear image of that area. Nothing is drawn yet. */
Drawing art_begin(const Document *document, const bool *layers, Point origin, double width,
                  double height);

#endif
