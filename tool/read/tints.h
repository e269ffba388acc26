/* The colours that an editor gives to a whole level or layer. */
#ifndef TOOL_TINTS_H
#define TOOL_TINTS_H

#include "read/document.h"

/* Each takes "#rrggbb" or "#aarrggbb", and anything else as no colour. */
void editor_background(Document *document, const char *text);
/* A Layer's shade, from its group's and its own tint. */
uint32_t editor_shade(uint32_t outer, const char *tint);

#endif
