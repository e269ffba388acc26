/* The project's own files, built into the tool: all that `thud new`, `add` and `play` write. */
#ifndef TOOL_PACKAGE_SOURCES_H
#define TOOL_PACKAGE_SOURCES_H

#include "base/memory.h"

/* packages/embed or packages/embed.cmake writes these: the files end to end, and their index, which
 * ends with a null path. */
typedef struct EmbeddedFile {
    const char *path;
    size_t size;
} EmbeddedFile;
extern const EmbeddedFile embedded_index[];
extern const unsigned char embedded_bytes[];

typedef struct Source {
    const char *path; /* from the project's root */
    Buffer bytes;
} Source;
typedef LIST(Source) Sources;

/* Sorted by path. */
Sources sources_load(void);

/* Whether the path fits a pattern, in which * is any part of one name. */
bool path_fits(const char *path, const char *pattern);

/* The first that fits, or null. */
const Source *source_find(const Sources *sources, const char *pattern);

/* A copy that is cut into lines, for the caller to change. */
Strings source_lines(const Source *source);

#endif
