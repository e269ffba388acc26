/* Animations with their boxes, as text and as C. */
#ifndef TOOL_WRITE_ANIMATIONS_H
#define TOOL_WRITE_ANIMATIONS_H

#include "read/aseprite.h"

Buffer animations_as_text(const Animations *all);

/* Adds FILE.c and its header. `source` is the file that they came from. Returns the bytes of ROM,
 * with 16-bit pointers. */
size_t animations_add_c(Outputs *outputs, const Animations *all, const char *source,
                        const char *symbol, const char *path);

#endif
