/* Game Boy Map Builder's .gbm maps, and the .gbr tiles of Game Boy Tile Designer that they use. */
#ifndef TOOL_MAP_BUILDER_H
#define TOOL_MAP_BUILDER_H

#include "picture/image.h"
#include "read/document.h"

bool gbm_recognised(const Buffer *bytes);
void read_gbm(Document *document, Buffer bytes);

bool gbr_recognised(const Buffer *bytes);
/* One column of tiles, in four greys. Returns null, or why it could not. */
const char *gbr_decode(const Buffer *bytes, Image *image);

#endif
