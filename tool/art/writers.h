/* What `thud art` can write. Each adds its files to writing->outputs. */
#ifndef TOOL_ART_WRITERS_H
#define TOOL_ART_WRITERS_H

#include "art/screens.h"
#include "picture/art.h"
#include "write/writers.h"

/* Tiles, a map and palettes as C. With a level in `writing`, the map is also that level's cells. */
void write_art_c(Writing *writing, const Screen *screen, const Drawing *drawing);

/* For the starter games' console layer: pictures.h, or the art as assembly or as C. */
void write_kit(Writing *writing, Run *run, const Screen *screen);

/* Prints an array of bytes, or of the little-endian words that they make. */
void print_array(Buffer *text, const char *name, const Buffer *bytes, bool as_words,
                 const char *storage);

#endif
