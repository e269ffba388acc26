/* A picture of the tiles that a level uses, to choose the solid ones from. */
#ifndef TOOL_LEGEND_H
#define TOOL_LEGEND_H

#include "read/document.h"

/* Returns a PNG: for each layer, each tile or value with its id and its count. */
Buffer legend_draw(const Document *document);

#endif
